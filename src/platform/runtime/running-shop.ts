import type { Payload } from 'payload'

import { processWide } from './process-wide'

const slot = processWide<{ payload?: Payload }>('shop', () => ({}))

/** Start-up leaves Payload here, so that pages and actions need not import the config. */
export function setRunningShop(payload: Payload): void {
  slot.payload = payload
}

export function runningShop(): Payload {
  if (!slot.payload) throw new Error('The shop has not been started in this process')
  return slot.payload
}

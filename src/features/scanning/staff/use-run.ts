import { useCallback, useEffect } from 'react'

import { useSending } from '@/ui/admin/pending-queue'
import { play, type Sound } from '@/ui/admin/scan/sounds'
import { useStored } from '@/ui/device-store'
import { newUid } from '@/ui/uid'

import type { ScanAnswer, Verdict } from '../answer'
import { type Purpose, scanningApi, type TypedScan } from './api'
import { ask, type Device, noteAnswer, type Reading, rewriteReadings } from './device'

const SOUNDS: Record<Verdict, Sound> = {
  done: 'good',
  left: 'good',
  same: 'waiting',
  asks: 'waiting',
  refused: 'bad',
}

export type Wish = Partial<Pick<TypedScan, 'want' | 'priceCents'>>

export interface Run {
  readings: Reading[]
  /** How many scans the server has not confirmed. */
  waiting: number
  holdUp: string | null
  scan: (purpose: Purpose, code: string, wish?: Wish) => void
  amend: (reading: Reading, wish: Wish) => void
}

function drain(device: Device): Promise<string | null> {
  function tell(request: TypedScan, answer: ScanAnswer): void {
    noteAnswer(device, request, answer)
    play(SOUNDS[answer.verdict])
  }
  return device.queue.drain({
    isDue: () => true,
    async send({ request }) {
      const result = await scanningApi.scan(request)
      if (result.ok) tell(request, result.value)
      return result
    },
    onRefused({ key, request }, { message: detail }) {
      // The server did not get as far as looking, so an earlier turn may stand.
      tell(request, { verdict: 'refused', headline: 'No se ha anotado', detail, stands: request.turn > 0 })
      device.queue.discard(key)
    },
  })
}

/** Takes scans at once, and keeps sending them, of whatever mode, for as long as the screen is open. */
export function useRun(device: Device): Run {
  const queued = useStored(device.queue) ?? []
  const readings = useStored(device.readings) ?? []
  const { holdUp } = useSending(
    useCallback(() => drain(device), [device]),
    queued.map(({ key }) => key),
  )
  useEffect(() => {
    rewriteReadings(device, (all) => all)
  }, [device])

  return {
    readings,
    holdUp,
    waiting: new Set(queued.map(({ request }) => request.scan)).size,
    scan(purpose, code, wish) {
      ask(device, { ...purpose, scan: newUid(), turn: 0, code, want: 'apply', ...wish })
    },
    amend({ request }, wish) {
      ask(device, { ...request, ...wish, turn: request.turn + 1 })
    },
  }
}

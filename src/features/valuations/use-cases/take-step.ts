import { formatEuros } from '@/domain/money'

import type { Actor } from '../actor'
import { changeValuation } from './change-valuation'

/** The moves that need nothing but a click. */
export const PLAIN_STEPS = [
  'send',
  'closeEmpty',
  'correct',
  'expire',
  'reopen',
  'writeOff',
  'undoWriteOff',
] as const
export type PlainStep = (typeof PLAIN_STEPS)[number]

export function takeStep(actor: Actor, { id, step }: { id: number; step: PlainStep }): Promise<void> {
  return changeValuation(actor, id, ({ offerVersion, payoutCents }) => ({
    action: step,
    input: null,
    detail: step === 'send' ? `Versión ${String(offerVersion + 1)}: ${formatEuros(payoutCents)}` : undefined,
  }))
}

import type { PayloadRequest } from 'payload'

import { changesFrom } from '@/domain/edits'
import { formatEuros } from '@/domain/money'
import { Refusal } from '@/domain/refusal'
import { garments } from '@/domain/text'
import type { OfferSeen } from '@/domain/valuation/inputs'
import { findClient } from '@/features/clients/queries/find-client'
import type { Valuation } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import type { Actor } from '@/shop/actor'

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

async function requireAsSeen(req: PayloadRequest, valuation: Valuation, seen: OfferSeen): Promise<void> {
  const { acceptedCount, payoutCents } = valuation
  const client = idOf(valuation.client)
  if (Object.keys(changesFrom({ client, acceptedCount, payoutCents }, seen)).length === 0) return
  const now = `${formatEuros(payoutCents)} por ${garments(acceptedCount)}, para ${(await findClient(req, client)).name}`
  throw new Refusal('stale', `La valoración ha cambiado: ahora son ${now}. Revísala y vuelve a intentarlo`)
}

export function takeStep(
  actor: Actor,
  { id, step, seen = {} }: { id: number; step: PlainStep; seen?: OfferSeen },
): Promise<void> {
  return changeValuation(actor, id, async (valuation, req) => {
    await requireAsSeen(req, valuation, seen)
    const { offerVersion, payoutCents } = valuation
    const offer = `Versión ${String(offerVersion + 1)}: ${formatEuros(payoutCents)}`
    return { action: step, input: null, detail: step === 'send' ? offer : undefined }
  })
}

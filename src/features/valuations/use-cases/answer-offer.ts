import type { Channel } from '@/domain/valuation/state'
import { findClient } from '@/features/clients/queries/find-client'
import { isReturned } from '@/features/payments/queries/bank-accounts'
import { idOf } from '@/platform/database/relation'
import type { Actor } from '@/shop/actor'

import { refusal } from '../refusals'
import { changeValuation } from './change-valuation'

export interface Answer {
  id: number
  answer: 'accept' | 'reject'
  /** The offer that the family saw. */
  version: number
  /** How staff heard it. */
  channel?: Channel
}

export function answerOffer(actor: Actor, { id, answer, version, channel }: Answer): Promise<void> {
  return changeValuation(actor, id, async (valuation, req) => {
    if (actor.as !== 'family' && !channel) throw refusal('no_channel')
    const noted = { channel, detail: `Versión ${String(version)}` }
    if (answer === 'reject') return { action: 'reject', input: { version }, ...noted }

    const remembered = await findClient(req, idOf(valuation.client))
    const ibanReturned = await isReturned(req, valuation.iban ?? remembered.iban)
    return { action: 'accept', input: { version, remembered, ibanReturned }, ...noted }
  })
}

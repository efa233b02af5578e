import { inCredit } from '@/domain/credit'
import { dayOf } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { SellerDetails } from '@/domain/payments/document'
import { CREDIT } from '@/domain/valuation/state'
import { recordPayment } from '@/features/payments/use-cases/mark-paid'
import { completeSeller } from '@/features/purchase-documents/use-cases/complete-seller'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import { idOf } from '@/platform/database/relation'
import type { Actor } from '@/shop/actor'

import { addEntry } from './ledger'

export interface CreditChoice {
  id: number
  /** The offer on screen. */
  version: number
  /** Of a visit's press, and what its purchase document lacked. */
  uid?: string
  seller?: SellerDetails
}

/** Credit needs no trip to the bank or the till, so to choose it is to be paid. */
export function payInCredit(actor: Actor, { id, version, uid, seller = {} }: CreditChoice): Promise<void> {
  return changeValuation(actor, id, (valuation, req) => {
    const client = idOf(valuation.client)
    const amountCents = inCredit(valuation) ?? 0
    return {
      action: 'payInCredit',
      input: { version },
      detail: `${formatEuros(amountCents)}, con ${formatEuros(valuation.bonusCents ?? 0)} de bonificación`,
      effect: async () => {
        const payer = { ...actor, req }
        await completeSeller(req, client, seller)
        const paid = { date: dayOf(actor.now), uid, seller, bonusCents: valuation.bonusCents ?? 0 }
        const payment = await recordPayment(payer, { ...valuation, paymentMethod: CREDIT }, paid)
        await addEntry(payer, { client, kind: 'emitido', amountCents, payment })
      },
    }
  })
}

import type { ClothesInputs } from '@/domain/valuation/clothes-rules'
import type { PaymentMethod } from '@/domain/valuation/state'
import { inTransaction } from '@/platform/database/transaction'

import type { Actor } from '../actor'
import { answerOffer } from './answer-offer'
import { chooseMethod, giveAccount } from './choose-payment'
import { markPaid } from './mark-paid'
import { chooseLeftovers, handOver } from './settle-leftovers'

type Payment = { paidNow: boolean } & (
  | { method: Extract<PaymentMethod, 'efectivo'> }
  | { method: Extract<PaymentMethod, 'transferencia'>; iban: string; accountHolder: string }
)

export interface Visit {
  id: number
  /** The offer on screen. */
  version: number
  answer?: 'accept' | 'reject'
  payment?: Payment
  leftovers?: ClothesInputs['handBack'] & { way: 'handBack' | 'recycle' }
}

async function settlePayment(actor: Actor, { id, version }: Visit, payment: Payment): Promise<void> {
  const { method, paidNow } = payment
  await (method === 'efectivo' ? chooseMethod(actor, { id, method }) : giveAccount(actor, { id, ...payment }))
  if (paidNow)
    await markPaid(actor, { id, version, method, iban: method === 'efectivo' ? null : payment.iban })
}

/** Everything that happens while the family stands at the counter: all of it is saved, or none. */
export function settleAtCounter(caller: Actor, visit: Visit): Promise<void> {
  const { id, version, answer, payment, leftovers } = visit
  return inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    if (answer) await answerOffer(actor, { id, version, answer, channel: 'mostrador' })
    if (payment) await settlePayment(actor, visit, payment)
    if (leftovers?.way === 'recycle')
      await chooseLeftovers(actor, { id, choice: 'reciclar', shelf: leftovers.count })
    if (leftovers) await handOver(actor, { id, ...leftovers })
  })
}

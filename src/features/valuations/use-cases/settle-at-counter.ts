import type { SellerDetails } from '@/domain/payments/document'
import type { ClothesInputs } from '@/domain/valuation/clothes-rules'
import type { PaymentMethod, ValuationState } from '@/domain/valuation/state'
import { inTransaction } from '@/platform/database/transaction'

import type { Actor } from '../actor'
import { refusal } from '../refusals'
import { answerOffer } from './answer-offer'
import { changeValuation } from './change-valuation'
import { chooseMethod, giveAccount } from './choose-payment'
import { markPaid } from './mark-paid'
import { chooseLeftovers, handOver } from './settle-leftovers'

/** A transfer may be agreed before the family has its IBAN to hand. */
interface Payment {
  method: PaymentMethod
  paidNow: boolean
  iban?: string
  accountHolder?: string
}

export interface Visit {
  id: number
  /** The offer on screen. */
  version: number
  /** The family's choices on screen. */
  seen: Pick<ValuationState, 'paymentMethod' | 'iban' | 'leftoverChoice'>
  answer?: 'accept' | 'reject'
  payment?: Payment
  /** What the purchase document lacked, when the visit pays. */
  seller?: SellerDetails
  leftovers?: ClothesInputs['handBack'] & { way: 'handBack' | 'recycle' }
}

/** Whether the visit would undo something that the family chose after staff last looked. */
function undoesNewerChoice(stored: ValuationState, { seen, payment, leftovers }: Visit): boolean {
  const undoes = (field: keyof Visit['seen'], next: string | undefined | false): boolean =>
    Boolean(next) && stored[field] !== next && (stored[field] ?? null) !== (seen[field] ?? null)
  return (
    undoes('paymentMethod', payment?.method) ||
    undoes('iban', payment?.iban) ||
    undoes('leftoverChoice', leftovers?.way === 'recycle' && 'reciclar')
  )
}

async function settlePayment(actor: Actor, { id, version, seller }: Visit, payment: Payment): Promise<void> {
  const { method, paidNow, iban = null, accountHolder } = payment
  await (iban && accountHolder
    ? giveAccount(actor, { id, iban, accountHolder })
    : chooseMethod(actor, { id, method }))
  if (paidNow) await markPaid(actor, { id, version, method, iban, seller })
}

/** Everything that happens while the family stands at the counter: all of it is saved, or none. */
export function settleAtCounter(caller: Actor, visit: Visit): Promise<void> {
  const { id, version, answer, payment, leftovers } = visit
  return inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    await changeValuation(actor, id, (valuation) => {
      if (undoesNewerChoice(valuation, visit)) throw refusal(payment && valuation.paidOn ? 'paid' : 'stale')
      return null
    })
    if (answer) await answerOffer(actor, { id, version, answer, channel: 'mostrador' })
    if (payment) await settlePayment(actor, visit, payment)
    if (leftovers?.way === 'recycle')
      await chooseLeftovers(actor, { id, choice: 'reciclar', shelf: leftovers.count })
    if (leftovers) await handOver(actor, { id, ...leftovers })
  })
}

import type { PayloadRequest } from 'payload'

import { conflictsOf } from '@/domain/edits'
import type { SellerDetails } from '@/domain/payments/document'
import type { ClothesInputs } from '@/domain/valuation/clothes-rules'
import {
  CREDIT,
  type PaymentDetails,
  type PaymentMethod,
  type ValuationState,
} from '@/domain/valuation/state'
import { payInCredit } from '@/features/credit/use-cases/pay-in-credit'
import { chooseMethod, giveAccount, refuseNewerDetails } from '@/features/payments/use-cases/choose-payment'
import { markPaid, refuseSecondPayment } from '@/features/payments/use-cases/mark-paid'
import type { Valuation } from '@/payload-types'
import { inTransaction } from '@/platform/database/transaction'
import { type Actor, requireUnlessShop } from '@/shop/actor'

import { refusal } from '../refusals'
import { answerOffer } from './answer-offer'
import { changeValuation } from './change-valuation'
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
  /** Of this press, which only its own retry repeats. */
  uid?: string
  /** The offer on screen. */
  version: number
  /** The family's choices on screen. */
  seen: PaymentDetails & Pick<ValuationState, 'leftoverChoice'>
  answer?: 'accept' | 'reject'
  payment?: Payment
  /** What the purchase document lacked, when the visit pays. */
  seller?: SellerDetails
  leftovers?: ClothesInputs['handBack'] & { way: 'handBack' | 'recycle' }
}

async function refuseIfOvertaken(req: PayloadRequest, stored: Valuation, visit: Visit): Promise<void> {
  const { uid, version, seen, payment, leftovers } = visit
  if (payment) {
    const { method, paidNow, iban, accountHolder } = payment
    await refuseSecondPayment(req, stored, paidNow ? { uid, version, method, iban: iban ?? null } : null)
    refuseNewerDetails(stored, { paymentMethod: method, iban, accountHolder }, seen)
  }
  const recycles = leftovers?.way === 'recycle'
  if (recycles && conflictsOf(stored, { leftoverChoice: 'reciclar' }, seen).length > 0) throw refusal('stale')
}

async function settlePayment(actor: Actor, visit: Visit, payment: Payment): Promise<void> {
  const { id, uid, version, seller } = visit
  const { method, paidNow, iban = null, accountHolder } = payment
  if (method === CREDIT) return payInCredit(actor, { id, uid, version, seller })
  await (iban && accountHolder
    ? giveAccount(actor, { id, iban, accountHolder })
    : chooseMethod(actor, { id, method }))
  if (paidNow) await markPaid(actor, { id, uid, version, method, iban, seller })
}

/** Everything that happens while the family stands at the counter: all of it is saved, or none. */
export async function settleVisit(caller: Actor, visit: Visit): Promise<void> {
  const { id, version, answer, payment, leftovers } = visit
  // Before the lifecycle would say so, because a conflict names the account.
  if (payment) requireUnlessShop(caller, 'pay')
  return inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    await changeValuation(actor, id, async (valuation) => {
      await refuseIfOvertaken(req, valuation, visit)
      return null
    })
    if (answer) await answerOffer(actor, { id, version, answer, channel: 'mostrador' })
    if (payment) await settlePayment(actor, visit, payment)
    if (leftovers?.way === 'recycle')
      await chooseLeftovers(actor, { id, choice: 'reciclar', shelf: leftovers.count })
    if (leftovers) await handOver(actor, { id, ...leftovers })
  })
}

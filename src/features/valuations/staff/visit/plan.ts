import type { SellerDetails } from '@/domain/payments/document'
import type { Circumstances } from '@/domain/valuation/rule'
import {
  inShop,
  isOwed,
  onShelf,
  paymentDetailsOf,
  type PaymentMethod,
  SENT,
  type ValuationState,
} from '@/domain/valuation/state'

/** What staff have chosen for the visit. */
export interface Choices {
  answer: 'accept' | 'reject'
  method: PaymentMethod | null
  iban: string
  accountHolder: string
  paid: 'now' | 'later'
  seller: SellerDetails
  leftovers: 'handBack' | 'recycle' | 'keep'
}

export interface Questions {
  answer: boolean
  payment: boolean
  /** How many garments there will be to give back. */
  shelf: number
}

/** Which parts of the sheet apply, given the answer that is about to be recorded. */
export function questionsFor(v: ValuationState, answer: Choices['answer'], at: Circumstances): Questions {
  const pays = !at.keptFromMoney
  if (v.status !== SENT)
    return { answer: false, payment: pays && isOwed(v) && !v.inBankBatch, shelf: onShelf(v) }
  const accepts = answer === 'accept'
  return { answer: true, payment: pays && accepts, shelf: accepts ? onShelf(v) : inShop(v) }
}

export function hasVisitWork(valuation: ValuationState, at: Circumstances): boolean {
  const { answer, payment, shelf } = questionsFor(valuation, 'accept', at)
  return answer || payment || shelf > 0
}

/** The request for `settleVisitAction`. It names what was on screen, so a stale sheet is refused. */
export function visitFrom(
  v: ValuationState & { id: number },
  choices: Choices,
  asked: Questions,
): Record<string, unknown> {
  const { answer, method, iban, accountHolder, paid, seller, leftovers: way } = choices
  const before = way === 'recycle' ? v.recycledCount : v.returnedCount
  const nothingAgreed = method === null && paid === 'later'
  const account = iban.trim() === '' && paid === 'later' ? {} : { iban, accountHolder }
  return {
    id: v.id,
    version: v.offerVersion,
    seen: { ...paymentDetailsOf(v), leftoverChoice: v.leftoverChoice },
    ...(asked.answer && { answer }),
    ...(asked.payment && !nothingAgreed && { payment: { method, ...account, paidNow: paid === 'now' } }),
    ...(asked.payment && paid === 'now' && { seller }),
    ...(asked.shelf > 0 && way !== 'keep' && { leftovers: { way, count: asked.shelf, before } }),
  }
}

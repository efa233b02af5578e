import type { Day } from '../days'
import { topicsOf } from '../valuation/contact'
import {
  byBank,
  CREDIT,
  isOpen,
  needsAnotherAccount,
  onShelf,
  SENT,
  type ValuationState,
} from '../valuation/state'
import type { ValuationMail } from './kinds'

/** The news that a family must hear one way or another: without it, their bag is in «Por avisar». */
export const RESULTS = ['offer', 'corrected', 'nothingAccepted', 'returned'] as const
type ResultMail = (typeof RESULTS)[number]

/** The letter that tells where a valuation stands, if it waits for the family to hear of it. */
export function resultOf(v: ValuationState): ResultMail | null {
  if (v.status === SENT) return v.offerVersion > 1 ? 'corrected' : 'offer'
  if (v.status === 'rechazada') return onShelf(v) > 0 ? 'nothingAccepted' : null
  return v.everPaid && needsAnotherAccount(v) ? 'returned' : null
}

function inTime(deadline: Day | null | undefined, today: Day): boolean {
  return !deadline || today <= deadline
}

/** Whether a letter that was queued under an offer's `version` would still be true if it left today. */
export function stillHolds(kind: ValuationMail, version: number, v: ValuationState, today: Day): boolean {
  // The account outlasts a corrected offer, and this letter is how a family learns of one that it never gave.
  if (kind === 'ibanChanged') return byBank(v.paymentMethod) && Boolean(v.iban) && !v.ibanReturned
  if (version !== v.offerVersion) return false
  switch (kind) {
    case 'received':
      return isOpen(v)
    case 'paid':
      return Boolean(v.paidOn) && v.paymentMethod !== CREDIT
    case 'credited':
      return v.paymentMethod === CREDIT
    case 'answerReminder':
      return topicsOf(v).includes(kind) && inTime(v.answerBy, today)
    case 'collectReminder':
      return topicsOf(v).includes(kind) && inTime(v.collectBy, today)
    default:
      return resultOf(v) === (kind satisfies ResultMail)
  }
}

import { addDays, type Day } from './days'
import { byBank, isOpen, isOwed, onShelf, SENT, type ValuationState } from './valuation/state'

/** How long things are kept. The privacy page's starting text is written from these. */
export const KEPT = {
  /** The purchase documents of an erased client. */
  documentYears: 6,
  messageMonths: 12,
  mailDays: 90,
  unconfirmedAccountDays: 30,
  finishedJobDays: 30,
  /** How long an erasure waits after a transfer, which the bank may yet send back. */
  returnDays: 14,
}

export const FORMER_STAFF = 'Personal de la tienda'

export function daysBefore(now: Date, days: number): string {
  return new Date(now.getTime() - days * 86_400_000).toISOString()
}

export const ERASURE_ASKERS = ['family', 'staff'] as const
export type ErasureAsker = (typeof ERASURE_ASKERS)[number]

/** What stands in the place of an erased client's name. */
export const ERASED_NAME = 'Cliente borrado'

export const ERASED_CLIENT = {
  text: 'Los datos de este cliente se han borrado, y su ficha ya no se puede usar. Si vuelve, créale una nueva',
  field: 'client',
}

/** An imported client code can be anything, a name or a NIF too. One like `C-000007` or `A12` is only a count. */
export function isSerialCode(code: string): boolean {
  return /^[A-Z]{0,3}[-./_]?\d{1,6}$/.test(code)
}

/** The last day on which its transfer is at all likely to come back, unless that day has passed. */
export function returnableUntil({ paymentMethod, paidOn }: ValuationState, today: Day): Day | null {
  if (!byBank(paymentMethod) || !paidOn) return null
  const last = addDays(paidOn, KEPT.returnDays)
  return today <= last ? last : null
}

const LOOSE_ENDS = {
  valuing: isOpen,
  answer: (valuation: ValuationState) => valuation.status === SENT,
  payment: isOwed,
  transfer: (valuation: ValuationState, today: Day) => returnableUntil(valuation, today) !== null,
  clothes: (valuation: ValuationState) => onShelf(valuation) > 0,
}
export type LooseEnd = keyof typeof LOOSE_ENDS

/** What keeps a valuation's client from being erased. */
export function looseEndsOf(valuation: ValuationState, today: Day): LooseEnd[] {
  return (Object.keys(LOOSE_ENDS) as LooseEnd[]).filter((end) => LOOSE_ENDS[end](valuation, today))
}

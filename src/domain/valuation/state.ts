import type { Day } from '../days'
import { LIMITS } from './amounts'
import type { Refused } from './explanation'

export const OPEN = ['pendiente', 'pendiente_valorar', 'en_valoracion'] as const
export const SENT = 'valorada_pendiente_aceptacion'
export const ACCEPTED = 'aceptada'
/** The offer came to nothing, so the whole bag goes back. */
export const FAILED = ['rechazada_por_usuario', 'rechazada', 'caducada'] as const
export const STATUSES = [...OPEN, SENT, ACCEPTED, ...FAILED] as const
export type Status = (typeof STATUSES)[number]

/** The ways that a family chooses first and is paid in later. Credit is paid as it is chosen, and never remembered. */
export const MONEY_METHODS = ['efectivo', 'transferencia'] as const
export type MoneyMethod = (typeof MONEY_METHODS)[number]
export const CREDIT = 'vale'
export const PAYMENT_METHODS = [...MONEY_METHODS, CREDIT] as const
export type PaymentMethod = (typeof PAYMENT_METHODS)[number]

/** What each way of paying is called. One `byBank` needs an account; one `inCash` has the law's limit. */
export const METHODS = {
  efectivo: { name: 'Efectivo en tienda', way: 'en efectivo', byBank: false, inCash: true },
  transferencia: { name: 'Transferencia bancaria', way: 'por transferencia', byBank: true, inCash: false },
  vale: { name: 'Vale de la tienda', way: 'con vale', byBank: false, inCash: false },
} satisfies Record<PaymentMethod, unknown>

export function byBank(method: PaymentMethod | null | undefined): boolean {
  return !!method && METHODS[method].byBank
}

export const LEFTOVER_CHOICES = ['sin_decidir', 'recoger', 'reciclar'] as const
export type LeftoverChoice = (typeof LEFTOVER_CHOICES)[number]

/** How staff can hear a family's answer. */
export const STAFF_CHANNELS = ['mostrador', 'whatsapp', 'telefono'] as const
/** How a family acts for itself. */
export const FAMILY_CHANNELS = ['web', 'enlace'] as const
export const CHANNELS = [...FAMILY_CHANNELS, ...STAFF_CHANNELS] as const
export type Channel = (typeof CHANNELS)[number]

/** All that the lifecycle knows of a valuation: three tracks that move independently. */
export interface ValuationState {
  imported: boolean
  /** Its client has been erased. */
  erased: boolean

  status: Status
  /** Zero until the bag is counted. */
  receivedCount: number
  acceptedCount: number
  lineCount: number
  payoutCents: number
  /** What being paid in credit would add, if the offer was sent with that choice. */
  bonusCents?: number | null
  refused?: Refused
  offerVersion: number
  sentOn?: Day | null
  answerBy?: Day | null
  settledOn?: Day | null

  paymentMethod?: PaymentMethod | null
  iban?: string | null
  accountHolder?: string | null
  /** The bank has sent back a transfer to that IBAN, so it cannot be paid into. */
  ibanReturned: boolean
  paidOn?: Day | null
  everPaid: boolean
  writtenOff: boolean
  inBankBatch: boolean

  leftoverChoice: LeftoverChoice
  returnedCount: number
  recycledCount: number
  collectBy?: Day | null

  /** The valuation has a result that nobody has told the family. */
  untold: boolean
  /** When the running deadline's reminder is due; null once it has gone. */
  remindOn?: Day | null
}

export const NEW_VALUATION = {
  imported: false,
  erased: false,
  status: 'pendiente',
  receivedCount: 0,
  acceptedCount: 0,
  lineCount: 0,
  payoutCents: 0,
  offerVersion: 0,
  ibanReturned: false,
  everPaid: false,
  writtenOff: false,
  inBankBatch: false,
  leftoverChoice: 'sin_decidir',
  returnedCount: 0,
  recycledCount: 0,
  untold: false,
} as const satisfies ValuationState

export function isOpen({ status }: { status: Status }): boolean {
  return OPEN.some((open) => open === status)
}

export function hasFailed({ status }: { status: Status }): boolean {
  return FAILED.some((failed) => failed === status)
}

/** Whether the family has been told an amount that still stands, answered or not. */
export function hasOffer(valuation: { status: Status }): boolean {
  return !isOpen(valuation) && valuation.status !== 'rechazada'
}

/** An imported valuation keeps the amounts of its file, unless it was still open and got lines here. */
export function amountsAsGiven({
  imported,
  lineCount,
}: Pick<ValuationState, 'imported' | 'lineCount'>): boolean {
  return imported && lineCount === 0
}

export function openStatus({ lineCount, receivedCount }: ValuationState): Status {
  if (lineCount > 0) return 'en_valoracion'
  return receivedCount > 0 ? 'pendiente_valorar' : 'pendiente'
}

export function isOwed(v: Partial<Record<'status' | 'paidOn' | 'writtenOff', unknown>>): boolean {
  return v.status === ACCEPTED && !v.paidOn && !v.writtenOff
}

/** Whether that way of paying is cash, for an amount that the law bars. */
export function isBarred(method: PaymentMethod | null | undefined, v: { payoutCents: number }): boolean {
  return !!method && METHODS[method].inCash && v.payoutCents >= LIMITS.cashCents
}

export type PaymentDetails = Pick<ValuationState, 'paymentMethod' | 'iban' | 'accountHolder'>
export type Payable = PaymentDetails & Pick<ValuationState, 'ibanReturned' | 'payoutCents'>

/** What a screen says that it showed. Nulls, because a field that is left out makes no claim. */
export function paymentDetailsOf({
  paymentMethod = null,
  iban = null,
  accountHolder = null,
}: PaymentDetails): PaymentDetails {
  return { paymentMethod, iban, accountHolder }
}

type AccountGap = 'no_account' | 'no_holder' | 'returned_iban'
export type PaymentGap = AccountGap | 'no_method' | 'cash_limit'

export function accountGap({ iban, accountHolder, ibanReturned }: Payable): AccountGap | null {
  // First, because an assistant is told this much and not the account.
  if (ibanReturned) return 'returned_iban'
  if (!iban) return 'no_account'
  return accountHolder ? null : 'no_holder'
}

/** What keeps it from being paid. Only an import can leave cash chosen for an amount that the law bars. */
export function paymentGap(v: Payable): PaymentGap | null {
  if (!v.paymentMethod) return 'no_method'
  if (isBarred(v.paymentMethod, v)) return 'cash_limit'
  return byBank(v.paymentMethod) ? accountGap(v) : null
}

export function canBePaid(v: Payable): boolean {
  return paymentGap(v) === null
}

/** Whether it waits for the family to replace an account from which a transfer came back. */
export function needsAnotherAccount(v: ValuationState): boolean {
  return isOwed(v) && !v.inBankBatch && paymentGap(v) === 'returned_iban'
}

/** A bag that nobody counted is one thing to give back, not none. */
function bagSize({ receivedCount }: ValuationState): number {
  return Math.max(receivedCount, 1)
}

export function handedOver({ returnedCount, recycledCount }: ValuationState): number {
  return returnedCount + recycledCount
}

export function inShop(valuation: ValuationState): number {
  return bagSize(valuation) - handedOver(valuation)
}

export function toReturn(valuation: ValuationState): number {
  if (isOpen(valuation)) return 0
  if (hasFailed(valuation)) return bagSize(valuation)
  return Math.max(valuation.receivedCount - valuation.acceptedCount, 0)
}

export function onShelf(valuation: ValuationState): number {
  return Math.max(toReturn(valuation) - handedOver(valuation), 0)
}

/** `necesita_decision`: a choice about leftovers or payment is waiting for the family. */
export function needsDecision(valuation: ValuationState): boolean {
  const leftovers = onShelf(valuation) > 0 && valuation.leftoverChoice === 'sin_decidir'
  return leftovers || (isOwed(valuation) && !canBePaid(valuation))
}

export function isClosed(valuation: ValuationState): boolean {
  const settled = valuation.status === ACCEPTED || hasFailed(valuation)
  return settled && !isOwed(valuation) && onShelf(valuation) === 0
}

/** Stored so that lists can filter by them; the lifecycle itself never reads them back. */
export function derivedFlags(valuation: ValuationState & { date: Day; closedOn?: Day | null }): {
  needsDecision: boolean
  closed: boolean
  closedOn: Day | null
} {
  const closed = isClosed(valuation)
  const closedOn = closed ? (valuation.closedOn ?? valuation.date) : null
  return { needsDecision: needsDecision(valuation), closed, closedOn }
}

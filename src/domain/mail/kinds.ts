import type { PaymentMethod } from '../valuation/state'

export const VALUATION_MAIL_NAMES = {
  received: 'Bolsa recibida',
  offer: 'Oferta lista',
  corrected: 'Oferta corregida',
  nothingAccepted: 'Ninguna prenda aceptada',
  ibanChanged: 'IBAN cambiado',
  paid: 'Pagada',
  credited: 'Pagada con vale',
  returned: 'Transferencia devuelta',
  answerReminder: 'Recordatorio de la oferta',
  collectReminder: 'Recordatorio de recogida',
}
export type ValuationMail = keyof typeof VALUATION_MAIL_NAMES
export const VALUATION_MAILS = Object.keys(VALUATION_MAIL_NAMES) as ValuationMail[]

/** What staff can edit of a message. A blank line in `body` starts a paragraph. */
export interface Wording {
  subject: string
  body: string
}

export interface LanguagePack {
  locale: string
  messages: Record<ValuationMail, Wording>
  labels: Record<
    | 'reference'
    | 'received'
    | 'accepted'
    | 'amount'
    | 'orInCredit'
    | 'bonus'
    | 'credit'
    | 'answerBy'
    | 'collectBy'
    | 'expectedOn'
    | 'account'
    | 'method'
    | PaymentMethod,
    string
  >
  open: string
  answer: string
  linkHelp: string
  /** What may happen once the time to collect has run out. */
  afterDeadline: string
  /** The buttons that answer an offer, for someone who does not read the site's Spanish. */
  spanishButtons?: string
}

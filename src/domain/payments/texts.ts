import { type Day, dayOf, formatDay, timeOf } from '../days'
import { inFours } from '../text'
import { METHODS, type PaymentDetails, type PaymentMethod } from '../valuation/state'

/** `por transferencia a ES91 2100 …`, to follow a verb or an amount. */
export function wayOfPaying({ paymentMethod, iban }: PaymentDetails, show = inFours): string {
  if (!paymentMethod) return 'sin forma de pago'
  const { way, byBank } = METHODS[paymentMethod]
  return byBank && iban ? `${way} a ${show(iban)}` : way
}

/** `Ane el 02/10/2026 a las 10:15`, and the day of the payment if it was another. */
export function whoAndWhen(who: string, instant: string, paidOn: Day): string {
  const at = new Date(instant)
  const dated = paidOn === dayOf(at) ? '' : `, con fecha del ${formatDay(paidOn)}`
  return `${who} el ${formatDay(dayOf(at))} a las ${timeOf(at)}${dated}`
}

export function alreadyPaid(payment: {
  markedBy: string
  createdAt: string
  date: Day
  paymentMethod?: PaymentMethod | null
}): string {
  const way = payment.paymentMethod ? `, ${METHODS[payment.paymentMethod].way}` : ''
  return `Ya está pagada: lo anotó ${whoAndWhen(payment.markedBy, payment.createdAt, payment.date)}${way}. No la pagues otra vez`
}

export const RETURN_EXPLAINED =
  'El pago y su documento quedan anulados, y el importe vuelve a estar pendiente. A la familia se le pide otra cuenta, y a esta no se le paga nada más.'

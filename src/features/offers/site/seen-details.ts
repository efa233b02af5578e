import type { PaymentDetails } from '@/domain/valuation/state'

import type { PaymentView, Target } from '../queries/view'

/** What the page showed, but for an account that a link has masked. */
export function seenOn({ target, payment }: { target: Target; payment: PaymentView }): PaymentDetails {
  const { method, iban, accountHolder, gap } = payment
  const masked = target.link !== undefined && iban !== null
  return { ...(gap !== 'cash_limit' && { paymentMethod: method }), ...(!masked && { iban, accountHolder }) }
}

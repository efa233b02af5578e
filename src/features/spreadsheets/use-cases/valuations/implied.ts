// What a row means without saying it.
import { isBarred, isOwed } from '@/domain/valuation/state'

import type { StoredClient } from '../clients/directory'
import type { Shown } from '../importer'
import type { PaymentFields } from '../payment-columns'
import type { Facts } from './history'
import type { StoredValuation } from './stored-valuations'

/** A payment that was dated by its valuation moves with it. */
export function movedPayment(before: StoredValuation, { date, paid, paidOn }: Facts): Pick<Facts, 'paidOn'> {
  return before.paidOn === before.date && paid !== false && !paidOn ? { paidOn: date } : {}
}

/** A debt starts with its client's details, as an accepted offer does. Half of one account never joins another's. */
export function rememberedDetails(given: Shown<Facts>, client: StoredClient): PaymentFields {
  if (given.paid || !isOwed(given)) return {}
  const { paymentMethod, iban, accountHolder } = client
  const allowed = !isBarred(paymentMethod, { payoutCents: given.payoutCents ?? 0 })
  const sameAccount =
    (given.iban ?? iban) === iban && (given.accountHolder ?? accountHolder) === accountHolder
  return {
    ...(!given.paymentMethod && paymentMethod && allowed && { paymentMethod }),
    ...(sameAccount && !given.iban && iban && { iban }),
    ...(sameAccount && !given.accountHolder && accountHolder && { accountHolder }),
  }
}

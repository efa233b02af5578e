import { formatDay } from '@/domain/days'
import { isBankableName } from '@/domain/payments/sepa-text'
import { byBank, isBarred, isOpen, isOwed } from '@/domain/valuation/state'

import type { ValuationFields } from './columns'
import type { History } from './history'

function whyUnpayable(debt: History): string | undefined {
  const { paymentMethod, iban, accountHolder } = debt
  if (isBarred(paymentMethod, debt)) return 'es demasiado para pagarlo en efectivo'
  if (!paymentMethod) return 'falta la forma de pago'
  if (!byBank(paymentMethod)) return undefined
  if (!iban) return 'falta el IBAN'
  if (!accountHolder) return 'falta el titular'
  return isBankableName(accountHolder) ? undefined : 'el banco necesita el titular en letras latinas'
}

/** What can be stored, and may not be what its row meant. */
export function warningsOf(valuation: History, given: ValuationFields): string[] {
  const { status, date, paidOn, payoutCents, acceptedCount } = valuation
  const obstacle = isOwed(valuation) && whyUnpayable(valuation)
  return [
    obstacle && `Así no podrá ir en una remesa: ${obstacle}`,
    paidOn &&
      paidOn < date &&
      `El pago (${formatDay(paidOn)}) es anterior a la valoración (${formatDay(date)})`,
    given.status === 'rechazada' &&
      status !== 'rechazada' &&
      'Tiene prendas aceptadas o importe, así que se entiende que la familia rechazó la oferta',
    isOpen(valuation) &&
      payoutCents + acceptedCount > 0 &&
      'Queda por valorar desde el principio: su importe no se ofrece ni se debe',
  ].filter((warning) => typeof warning === 'string')
}

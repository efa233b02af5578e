// What a row of someone's books becomes in the lifecycle.
import { addDays, type Day } from '@/domain/days'
import { formatNumber } from '@/domain/money'
import {
  ACCEPTED,
  CREDIT,
  derivedFlags,
  hasFailed,
  hasOffer,
  isOpen,
  isOwed,
  NEW_VALUATION,
  SENT,
  type Status,
  toReturn,
  type ValuationState,
} from '@/domain/valuation/state'

import type { Shown } from '../importer'
import { rowFault } from '../planning'
import type { ValuationFields } from './columns'

/** A row whose client is a code, and whose status and payment say one thing. */
export type Facts = ValuationFields & { status: Status }

export type History = ValuationState &
  ReturnType<typeof derivedFlags> & {
    number: number
    date: Day
    grossCents: number
    netCents: number
    notes: string | null
  }

/** A file can say "paid" in three ways: the status, the answer and the date. */
export function factsOf(values: ValuationFields): Facts {
  const { paid, paidOn, acceptedCount, payoutCents } = values
  // Here «rechazada» is a bag of which the shop took nothing. One with an offer was turned down by its family.
  const status =
    values.status === 'rechazada' && (acceptedCount || payoutCents) ? 'rechazada_por_usuario' : values.status
  if (status !== 'pagada' && !paidOn) return { ...values, status }
  if (paid === false)
    throw rowFault(
      'paid',
      `Dice que no está pagada, pero ${paidOn ? 'tiene fecha de pago' : 'su estado es «pagada»'}`,
    )
  return { ...values, status: status === 'pagada' ? ACCEPTED : status, paid: true }
}

const UNVALUED: Status[] = ['pendiente', 'pendiente_valorar', 'rechazada']

function requireSense(valuation: ValuationState): void {
  const { status, paidOn, writtenOff, acceptedCount, receivedCount, payoutCents } = valuation
  if (status !== ACCEPTED && paidOn)
    throw rowFault('paid', `Solo se paga una valoración aceptada, y esta es «${status}»`)
  if (valuation.paymentMethod === CREDIT && !paidOn)
    throw rowFault('paymentMethod', 'El vale solo se importa en una valoración pagada, y no suma saldo')
  if (writtenOff && (status !== ACCEPTED || paidOn))
    throw rowFault('writtenOff', 'Solo se cierra sin cobro una valoración aceptada y sin pagar')
  if (!isOpen(valuation) && acceptedCount > receivedCount)
    throw rowFault('acceptedCount', `Son más que las ${formatNumber(receivedCount)} recibidas`)
  if (UNVALUED.includes(status) && acceptedCount + payoutCents > 0)
    throw rowFault(
      'status',
      `Aquí «${status}» es una bolsa sin prendas aceptadas ni importe, y esta los tiene. Escribe «aceptada» si falta pagarla o «enviada» si falta la respuesta; si no, ponlos a 0`,
    )
  if (payoutCents === 0 && (status === SENT || isOwed(valuation)))
    throw rowFault('payoutCents', 'Una valoración enviada o por pagar necesita su importe')
}

/** Everything is dated on the valuation's own day. Once settled, so are its clothes; nobody is told or reminded. */
export function historyOf(
  facts: Shown<Facts> & Pick<Facts, 'number' | 'date' | 'status'>,
  answerDays: number,
): History {
  const { number, date, status } = facts
  if (facts.paid && typeof facts.payoutCents !== 'number')
    throw rowFault('payoutCents', 'Una valoración pagada necesita su importe')
  const offered = hasOffer(facts)
  const settled = status === ACCEPTED || hasFailed(facts)
  const valuation = {
    ...NEW_VALUATION,
    imported: true,
    number,
    date,
    status,
    receivedCount: facts.receivedCount ?? facts.acceptedCount ?? 0,
    acceptedCount: facts.acceptedCount ?? 0,
    grossCents: facts.grossCents ?? 0,
    netCents: facts.netCents ?? 0,
    payoutCents: facts.payoutCents ?? 0,
    notes: facts.notes ?? null,
    offerVersion: offered ? 1 : 0,
    sentOn: offered ? date : null,
    answerBy: status === SENT ? addDays(date, answerDays) : null,
    settledOn: settled ? date : null,
    paymentMethod: facts.paymentMethod ?? null,
    iban: facts.iban ?? null,
    accountHolder: facts.accountHolder ?? null,
    paidOn: facts.paid ? (facts.paidOn ?? date) : null,
    everPaid: Boolean(facts.paid),
    writtenOff: facts.writtenOff ?? false,
  }
  requireSense(valuation)
  const cleared = { ...valuation, returnedCount: settled ? toReturn(valuation) : 0 }
  return { ...cleared, ...derivedFlags({ ...cleared, closedOn: cleared.paidOn }) }
}

import { type Day, daysBetween, formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { counted, garments } from '@/domain/text'
import { pendingTopic } from '@/domain/valuation/contact'
import { GAP_NAMES, METHOD_NAMES, TOPIC_NAMES } from '@/domain/valuation/names'
import { type Queue, waitingSince } from '@/domain/valuation/queues'
import { onShelf, paymentGap, SENT } from '@/domain/valuation/state'
import type { Valuation } from '@/payload-types'

interface QueueText {
  title: string
  /** What staff need to know of a row, besides whose it is and how long it has waited. */
  detail: (valuation: Valuation, today: Day) => string
  step: string
}

const amount = (v: Valuation): string => formatEuros(v.payoutCents)
const shelf = (v: Valuation): string => (v.receivedCount > 0 ? garments(onShelf(v)) : 'La bolsa entera')
const until = (day?: Day | null): string => (day ? `, hasta el ${formatDay(day).slice(0, 5)}` : '')

function lacking(v: Valuation): string {
  const gap = paymentGap(v)
  return gap && gap !== 'no_method' ? GAP_NAMES[gap] : 'Sin forma de pago'
}

export const QUEUE_TEXTS: Record<Queue, QueueText> = {
  valorar: {
    title: 'Por valorar',
    detail: ({ receivedCount, acceptedCount }) =>
      (receivedCount > 0 ? garments(receivedCount) : 'Sin contar') + (acceptedCount > 0 ? ', empezada' : ''),
    step: 'Valorar',
  },
  avisar: {
    title: 'Por avisar',
    detail: (v, today) => TOPIC_NAMES[pendingTopic(v, today) ?? 'offer'],
    step: 'Avisar',
  },
  respuesta: {
    title: 'Esperando respuesta',
    detail: (v) => amount(v) + until(v.answerBy),
    step: 'Anotar respuesta',
  },
  datos: {
    title: 'Faltan datos de pago',
    detail: (v) => `${amount(v)} · ${lacking(v)}`,
    step: 'Anotar datos',
  },
  pagar: {
    title: 'Por pagar',
    detail: (v) =>
      [
        amount(v),
        v.inBankBatch
          ? 'en una remesa sin confirmar'
          : v.paymentMethod && METHOD_NAMES[v.paymentMethod].toLowerCase(),
      ].join(', '),
    step: 'Pagar',
  },
  devolver: {
    title: 'Por devolver o reciclar',
    detail: (v) => shelf(v) + (v.leftoverChoice === 'reciclar' ? ', para reciclar' : until(v.collectBy)),
    step: 'Dar salida',
  },
  vencidas: {
    title: 'Fuera de plazo',
    detail: (v) => (v.status === SENT ? `${amount(v)} sin respuesta` : `${shelf(v)} sin recoger`),
    step: 'Resolver',
  },
}

export function daysWaiting(valuation: Valuation, today: Day): { days: number; text: string } {
  const days = daysBetween(waitingSince(valuation), today)
  return { days, text: days > 0 ? counted(days, 'día', 'días') : 'hoy' }
}

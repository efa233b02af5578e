import type { Day } from '../days'
import { pendingTopic, untoldNews } from './contact'
import { canBePaid, isOpen, isOwed, onShelf, SENT, type ValuationState } from './state'

export const QUEUES = ['valorar', 'avisar', 'respuesta', 'datos', 'pagar', 'devolver', 'vencidas'] as const
export type Queue = (typeof QUEUES)[number]

/** Families are told that valuing takes a month at most, so a bag turns red before that. */
export const URGENT_AFTER_DAYS = 25

type Dated = ValuationState & { date: Day }

function isOverdue(v: ValuationState, today: Day): boolean {
  if (v.status === SENT) return today > (v.answerBy ?? today)
  return onShelf(v) > 0 && v.leftoverChoice !== 'reciclar' && today > (v.collectBy ?? today)
}

const WAITS_IN: Record<Queue, (valuation: ValuationState, today: Day) => boolean> = {
  valorar: isOpen,
  avisar: (v, today) => pendingTopic(v, today) !== null,
  respuesta: (v, today) => v.status === SENT && !untoldNews(v) && !isOverdue(v, today),
  datos: (v) => isOwed(v) && !canBePaid(v),
  pagar: (v) => isOwed(v) && canBePaid(v),
  devolver: (v, today) => v.status !== SENT && onShelf(v) > 0 && !isOverdue(v, today),
  vencidas: isOverdue,
}

/** A valuation that is not closed is always in at least one. */
export function queuesOf(valuation: ValuationState, today: Day): Queue[] {
  return QUEUES.filter((queue) => WAITS_IN[queue](valuation, today))
}

/** The day on which the offer reached its present stage. */
export function waitingSince({ date, sentOn, settledOn }: Dated): Day {
  return settledOn ?? sentOn ?? date
}

import { ACCEPTED, FAILED, hasFailed, isOpen, SENT, type Status, type ValuationState } from './state'

/** The staff tracker. `en_proceso` is another name for `en_valoracion`, so no valuation rests on it. */
export const TRACKER_STEPS = [
  'pendiente',
  'pendiente_valorar',
  'en_proceso',
  'en_valoracion',
  SENT,
  ACCEPTED,
  'pagada',
] as const
export type TrackerStep = (typeof TRACKER_STEPS)[number]

/** A valuation that ended badly stops at its last real step. */
export function trackerStep({ status, paidOn, receivedCount }: ValuationState): TrackerStep {
  if (paidOn) return 'pagada'
  if (status === 'rechazada') return receivedCount > 0 ? 'pendiente_valorar' : 'pendiente'
  return status === 'rechazada_por_usuario' || status === 'caducada' ? SENT : status
}

export type Ending = (typeof FAILED)[number] | 'sin_cobro'

export function badEnding({ status, writtenOff }: ValuationState): Ending | null {
  return FAILED.find((failed) => failed === status) ?? (writtenOff ? 'sin_cobro' : null)
}

export type Milestone = 'received' | 'in_progress' | 'summary' | 'answer' | 'paid' | Ending

export interface TimelineStep {
  milestone: Milestone
  done: boolean
  on: string | null
}

/** The family's timeline: five milestones, cut short by a bad ending. */
export function timeline(valuation: ValuationState & { date: string }): TimelineStep[] {
  const { status, date, sentOn, settledOn, paidOn } = valuation
  const step = (milestone: Milestone, done: boolean, on?: string | null): TimelineStep => ({
    milestone,
    done,
    on: on ?? null,
  })
  const valued = !isOpen(valuation)
  const ending = badEnding(valuation)

  const steps = [step('received', true, date), step('in_progress', valued || status === 'en_valoracion')]
  if (status !== 'rechazada') steps.push(step('summary', valued, sentOn))
  if (ending && hasFailed(valuation)) return [...steps, step(ending, true, settledOn)]

  steps.push(step('answer', status === ACCEPTED, settledOn))
  if (status === ACCEPTED) steps.push(ending ? step(ending, true) : step('paid', Boolean(paidOn), paidOn))
  return steps
}

export const FILTERS = [
  'todos',
  'pendiente',
  'en_proceso',
  SENT,
  'necesita_decision',
  ACCEPTED,
  'rechazada_por_usuario',
] as const
export type Filter = (typeof FILTERS)[number]

/** Between them these cover every status. `necesita_decision` cuts across them. */
export const FILTER_STATUSES: Record<Exclude<Filter, 'todos' | 'necesita_decision'>, readonly Status[]> = {
  pendiente: ['pendiente', 'pendiente_valorar'],
  en_proceso: ['en_valoracion'],
  [SENT]: [SENT],
  [ACCEPTED]: [ACCEPTED],
  rechazada_por_usuario: FAILED,
}

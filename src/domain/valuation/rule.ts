import type { Day } from '../days'
import type { Obstacle } from './obstacles'
import type { Status, ValuationState } from './state'

type Side = 'staff' | 'family'

export interface Circumstances {
  side: Side
  /** An assistant is acting, also if through the family's link. */
  keptFromMoney?: boolean
  today: Day
  answerDays: number
  collectDays: number
  reminderDays: number
  /** The bonus on credit, while the shop offers it. */
  bonusBp?: number | null
}

/** A condition on the valuation alone: it names what is in the way, or nothing. */
export type Need = (valuation: ValuationState, circumstances: Circumstances) => Obstacle | null

export function need(obstacle: Obstacle, holds: (...args: Parameters<Need>) => boolean): Need {
  return (valuation, circumstances) => (holds(valuation, circumstances) ? null : obstacle)
}

/** One row of the lifecycle. `who`, `from` and `needs` answer "may I?"; `next` answers "and then?". */
export interface Rule<Input> {
  who: 'staff' | 'anyone'
  from: readonly Status[]
  /** What to say from any other status, where `wrong_state` would not help. */
  otherwise?: Obstacle
  needs?: readonly Need[]
  /** Whether this very action has already happened, which makes a repeat harmless. */
  done?: (valuation: ValuationState, input: Input) => boolean
  /** A condition on what was asked, such as "the offer that I saw". */
  check?: (valuation: ValuationState, input: Input) => Obstacle | null
  next: (valuation: ValuationState, input: Input, circumstances: Circumstances) => Partial<ValuationState>
}

export type Rules<Inputs> = { [Action in keyof Inputs]: Rule<Inputs[Action]> }

export const unpaid = need('paid', (v) => !v.paidOn)
export const inNoBankBatch = need('in_bank_batch', (v) => !v.inBankBatch)

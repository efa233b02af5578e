import { addDays, type Day, daysBetween, mondayOf } from '@/domain/days'
import type { Totals } from '@/domain/valuation/amounts'
import { type Command, decide } from '@/domain/valuation/lifecycle'
import type { HistoryKind } from '@/domain/valuation/names'
import type { Circumstances } from '@/domain/valuation/rule'
import { isClosed, NEW_VALUATION, onShelf, type ValuationState } from '@/domain/valuation/state'

import type { BulkClient } from './clients'
import type { SeededRandom } from './seeded-random'

export interface Bag {
  client: BulkClient
  date: Day
  valuedOn: Day
  totals: Totals
}

export interface Life {
  state: ValuationState & { closedOn: Day | null }
  history: { kind: HistoryKind; at: Day }[]
}

type Step = [day: Day, command: (state: ValuationState) => Exclude<Command, { action: 'delete' }>]

function fridayAfter(day: Day): Day {
  const friday = addDays(mondayOf(day), 4)
  return daysBetween(day, friday) > 0 ? friday : addDays(friday, 7)
}

function moneySteps({ iban, name }: BulkClient, day: Day, { between, percent }: SeededRandom): Step[] {
  const method = iban ? 'transferencia' : 'efectivo'
  const remembered = { paymentMethod: method, iban, accountHolder: iban && name } as const
  const accept: Step = [day, () => ({ action: 'accept', input: { version: 1, remembered } })]
  // Now and then nobody comes for the cash, so what stays open grows with the years.
  if (!iban && percent(1)) return [accept]
  const paidOn = iban ? fridayAfter(day) : addDays(day, between(0, 10))
  return [accept, [paidOn, () => ({ action: 'pay', input: { version: 1, method, iban } })]]
}

function clothesSteps(day: Day, { between, percent }: SeededRandom): Step[] {
  const [choice, action] = percent(60)
    ? (['recoger', 'handBack'] as const)
    : (['reciclar', 'recycle'] as const)
  return [
    [day, (state) => ({ action: 'chooseLeftovers', input: { choice, shelf: onShelf(state) } })],
    [addDays(day, between(0, 12)), (state) => ({ action, input: { count: onShelf(state), before: 0 } })],
  ]
}

function story({ client, valuedOn }: Bag, throws: SeededRandom, answerDays: number): Step[] {
  const offer: Step[] = [
    [valuedOn, () => ({ action: 'send', input: null })],
    [valuedOn, () => ({ action: 'markTold', input: null })],
  ]
  const fate = throws.between(1, 100)
  const day = addDays(valuedOn, fate > 96 ? answerDays + 1 : throws.between(0, 6))
  const ending: Step = [
    day,
    () => (fate > 96 ? { action: 'expire', input: null } : { action: 'reject', input: { version: 1 } }),
  ]
  const steps = [
    ...offer,
    ...(fate > 90 ? [ending] : moneySteps(client, day, throws)),
    ...clothesSteps(day, throws),
  ]
  return steps.sort(([a], [b]) => a.localeCompare(b))
}

/** Takes a bag through the real lifecycle as far as today, without touching the database. */
export function simulateBag(bag: Bag, throws: SeededRandom, now: Circumstances): Life {
  const { date, valuedOn, totals } = bag
  const valued = totals.lineCount > 0
  const history: Life['history'] = [
    { kind: 'receive', at: date },
    ...Array.from({ length: totals.lineCount }, () => ({ kind: 'addLine', at: valuedOn }) as const),
  ]
  let state: Life['state'] = {
    ...NEW_VALUATION,
    ...totals,
    status: valued ? 'en_valoracion' : 'pendiente_valorar',
    receivedCount: totals.acceptedCount + throws.between(valued ? 1 : 20, valued ? 15 : 60),
    closedOn: null,
  }
  for (const [today, commandFor] of valued ? story(bag, throws, now.answerDays) : []) {
    if (today > now.today) break
    const command = commandFor(state)
    const outcome = decide(state, command, { ...now, today })
    if (outcome.kind !== 'moved') continue
    state = { ...state, ...outcome.changes }
    if (isClosed(state)) state.closedOn ??= today
    history.push({ kind: command.action, at: today })
  }
  return { state, history }
}

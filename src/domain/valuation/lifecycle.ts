import { CLOTHES_RULES, type ClothesInputs } from './clothes-rules'
import { CONTACT_RULES, type ContactInputs } from './contact-rules'
import { MONEY_RULES, type MoneyInputs } from './money-rules'
import type { Obstacle } from './obstacles'
import { OFFER_RULES, type OfferInputs } from './offer-rules'
import type { Circumstances, Rules } from './rule'
import { isOpen, type ValuationState } from './state'

export type Inputs = OfferInputs & MoneyInputs & ClothesInputs & ContactInputs
export type Action = keyof Inputs
export type Command<A extends Action = Action> = { [Each in A]: { action: Each; input: Inputs[Each] } }[A]

const RULES: Rules<Inputs> = { ...OFFER_RULES, ...MONEY_RULES, ...CLOTHES_RULES, ...CONTACT_RULES }

export const ACTIONS = Object.keys(RULES) as Action[]

export type Outcome =
  | { kind: 'refused'; obstacle: Obstacle }
  | { kind: 'repeat' }
  | { kind: 'moved'; changes: Partial<ValuationState> }

/** The garments of an erased client are still for sale, and a valuation that was never paid need not be kept. */
const AFTER_ERASURE: Action[] = ['describeLine', 'delete']

/** Deleting a bag that has had an offer would do away with a debt, and with the history of it. */
function touchesMoney(action: Action, valuation: ValuationState): boolean {
  return action in MONEY_RULES || (action === 'delete' && (valuation.offerVersion > 0 || !isOpen(valuation)))
}

function barTo(action: Action, valuation: ValuationState, at: Circumstances): Obstacle | null {
  if (at.side === 'family' && RULES[action].who !== 'anyone') return 'staff_only'
  return at.keptFromMoney && touchesMoney(action, valuation) ? 'admin_only' : null
}

/** "May I?": what stands in the way of an action, whatever its input. */
export function obstacleTo(action: Action, valuation: ValuationState, at: Circumstances): Obstacle | null {
  const { from, otherwise = 'wrong_state', needs = [] } = RULES[action]
  const bar = barTo(action, valuation, at)
  if (bar) return bar
  if (valuation.erased && !AFTER_ERASURE.includes(action)) return 'erased'
  if (!from.includes(valuation.status)) return otherwise
  return needs.map((need) => need(valuation, at)).find((obstacle) => obstacle !== null) ?? null
}

/** "What next?" */
export function decide<A extends Action>(
  valuation: ValuationState,
  { action, input }: Command<A>,
  at: Circumstances,
): Outcome {
  const rule = RULES[action]
  if (!barTo(action, valuation, at) && rule.done?.(valuation, input)) return { kind: 'repeat' }

  const obstacle = obstacleTo(action, valuation, at) ?? rule.check?.(valuation, input)
  return obstacle
    ? { kind: 'refused', obstacle }
    : { kind: 'moved', changes: rule.next(valuation, input, at) }
}

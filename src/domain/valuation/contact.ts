import { addDays, type Day } from '../days'
import { hasFailed, isOpen, needsAnotherAccount, onShelf, SENT, type ValuationState } from './state'

/** What the shop may have to say to a family, and when each applies. */
const APPLIES = {
  received: isOpen,
  offer: (v) => v.status === SENT,
  nothing: (v) => v.status === 'rechazada',
  answerReminder: (v) => v.status === SENT,
  collectReminder: (v) => v.status !== SENT && onShelf(v) > 0 && v.leftoverChoice !== 'reciclar',
  paid: (v) => Boolean(v.paidOn),
  returned: (v) => v.everPaid && needsAnotherAccount(v),
} satisfies Record<string, (valuation: ValuationState) => boolean>
export type Topic = keyof typeof APPLIES
export const TOPICS = Object.keys(APPLIES) as Topic[]

export function topicsOf(valuation: ValuationState): Topic[] {
  return TOPICS.filter((topic) => APPLIES[topic](valuation))
}

/** The result of the valuation, while nobody has told the family and it still matters to them. */
export function untoldNews(v: ValuationState): 'offer' | 'nothing' | 'returned' | null {
  if (!v.untold) return null
  if (v.status === SENT) return 'offer'
  if (APPLIES.returned(v)) return 'returned'
  return hasFailed(v) && onShelf(v) > 0 ? 'nothing' : null
}

/** Each deadline has one reminder, which is pointless once the deadline has passed. */
export function dueReminder(v: ValuationState, today: Day): 'answerReminder' | 'collectReminder' | null {
  const [topic, deadline] =
    v.status === SENT
      ? (['answerReminder', v.answerBy] as const)
      : (['collectReminder', v.collectBy] as const)
  const due = v.remindOn && deadline && v.remindOn <= today && today <= deadline
  return due && APPLIES[topic](v) ? topic : null
}

export function pendingTopic(valuation: ValuationState, today: Day): Topic | null {
  return untoldNews(valuation) ?? dueReminder(valuation, today)
}

const LINK_DAYS_AFTER_CLOSING = 60

export function isLinkLive(
  { closedOn, erased }: { closedOn?: Day | null; erased: boolean },
  today: Day,
): boolean {
  return !erased && (!closedOn || today <= addDays(closedOn, LINK_DAYS_AFTER_CLOSING))
}

/** 128 random bits in hexadecimal, which no messaging app mistakes for punctuation. */
export const LINK_TOKEN = /^[0-9a-f]{32}$/

import { resultOf } from '../mail/news'
import { dueReminder, pendingTopic, type Topic, topicsOf, untoldNews } from './contact'
import { need, type Rules } from './rule'
import { STATUSES, type ValuationState } from './state'

export interface ContactInputs {
  openWhatsApp: { topic: Topic }
  /** By phone or in person. */
  markTold: null
  /** By mail. */
  remind: null
  /** Once more, or to an address that the family did not have before. */
  mailResult: null
  renewLink: null
}

const anyTime = { who: 'staff', from: STATUSES } as const

function afterTelling(topic: Topic | null, v: ValuationState): Partial<ValuationState> {
  if (topic === 'answerReminder' || topic === 'collectReminder') return { untold: false, remindOn: null }
  return topic === untoldNews(v) ? { untold: false } : {}
}

export const CONTACT_RULES: Rules<ContactInputs> = {
  openWhatsApp: {
    ...anyTime,
    check: (v, { topic }) => (topicsOf(v).includes(topic) ? null : 'stale'),
    next: (v, { topic }) => afterTelling(topic, v),
  },
  markTold: {
    ...anyTime,
    needs: [need('nothing_to_tell', (v, { today }) => pendingTopic(v, today) !== null)],
    next: (v, _, { today }) => afterTelling(dueReminder(v, today) ?? untoldNews(v), v),
  },
  remind: {
    ...anyTime,
    needs: [need('nothing_to_tell', (v, { today }) => dueReminder(v, today) !== null)],
    next: () => ({ remindOn: null }),
  },
  mailResult: { ...anyTime, needs: [need('nothing_to_tell', (v) => resultOf(v) !== null)], next: () => ({}) },
  renewLink: { ...anyTime, next: () => ({}) },
}

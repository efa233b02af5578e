import { addDays } from '../days'
import { applyRate } from '../money'
import { LIMITS } from './amounts'
import { refusedCount } from './explanation'
import type { Obstacle } from './obstacles'
import { type Circumstances, inNoBankBatch, need, type Rules, unpaid } from './rule'
import {
  ACCEPTED,
  amountsAsGiven,
  FAILED,
  handedOver,
  inShop,
  isBarred,
  isOpen,
  OPEN,
  openStatus,
  type PaymentDetails,
  SENT,
  type Status,
  STATUSES,
  type ValuationState,
} from './state'

export interface OfferInputs {
  edit: { receivedCount: number; newClient: boolean }
  addLine: null
  editLine: null
  deleteLine: null
  describeLine: null
  explain: null
  note: null
  send: null
  closeEmpty: null
  accept: { version: number; remembered: PaymentDetails; ibanReturned?: boolean }
  reject: { version: number }
  correct: null
  expire: null
  reopen: null
  delete: null
}

type Changes = Partial<ValuationState>

const whileOpen = { who: 'staff', from: OPEN, otherwise: 'locked' } as const
const answer = { who: 'anyone', from: [SENT], otherwise: 'not_awaiting_answer', check: offerSeen } as const
const valuedHere = need('imported', (v) => !amountsAsGiven(v))
const reasonsAddUp = need(
  'too_many_refused',
  (v) => refusedCount(v.refused) <= Math.max(v.receivedCount - v.acceptedCount, 0),
)
const NO_PAYMENT_DETAILS = { paymentMethod: null, iban: null, accountHolder: null, ibanReturned: false }

function offerSeen(v: ValuationState, { version }: { version: number }): Obstacle | null {
  return version === v.offerVersion ? null : 'stale_offer'
}

function restated(v: ValuationState, changes: Changes): Changes {
  return { ...changes, status: openStatus({ ...v, ...changes }) }
}

function newDeadline({ imported }: ValuationState, { today, reminderDays }: Circumstances): Changes {
  return { remindOn: imported ? null : addDays(today, reminderDays) }
}

function settled(v: ValuationState, status: Status, at: Circumstances): Changes {
  const collectBy = addDays(at.today, at.collectDays)
  return { status, settledOn: at.today, collectBy, untold: status === 'rechazada', ...newDeadline(v, at) }
}

/** Leave to recycle covered the leftovers of one offer, not the good clothes that may now join them. */
function askAgain({ leftoverChoice }: ValuationState): Changes {
  return { leftoverChoice: leftoverChoice === 'reciclar' ? 'sin_decidir' : leftoverChoice }
}

function backToWork(v: ValuationState): Changes {
  const undated = { sentOn: null, answerBy: null, settledOn: null, collectBy: null, remindOn: null }
  return restated(v, { ...undated, ...askAgain(v), bonusCents: null, writtenOff: false, untold: false })
}

/** Details given for this valuation win over those remembered from an earlier one. */
function paymentDetails(v: ValuationState, remembered: PaymentDetails): PaymentDetails {
  const method = v.paymentMethod ?? remembered.paymentMethod ?? null
  const { iban = null, accountHolder = null } = v.iban ? v : remembered
  return { paymentMethod: isBarred(method, v) ? null : method, iban, accountHolder }
}

export const OFFER_RULES: Rules<OfferInputs> = {
  edit: {
    ...whileOpen,
    check: (v, { receivedCount }) => {
      if (receivedCount === 0 && v.receivedCount > 0) return 'not_counted'
      return receivedCount < handedOver(v) ? 'below_handed_over' : null
    },
    next: (v, { receivedCount, newClient }) =>
      restated(v, {
        receivedCount,
        ...(newClient && { ...NO_PAYMENT_DETAILS, leftoverChoice: 'sin_decidir' }),
      }),
  },
  addLine: {
    ...whileOpen,
    needs: [need('too_many_lines', (v) => v.lineCount < LIMITS.lines)],
    next: (v) => restated(v, { lineCount: v.lineCount + 1 }),
  },
  editLine: { ...whileOpen, needs: [need('no_lines', (v) => v.lineCount > 0)], next: () => ({}) },
  deleteLine: {
    ...whileOpen,
    needs: [need('no_lines', (v) => v.lineCount > 0)],
    next: (v) => restated(v, { lineCount: v.lineCount - 1 }),
  },
  describeLine: { who: 'staff', from: STATUSES, next: () => ({}) },
  explain: { ...whileOpen, next: () => ({}) },
  note: { who: 'staff', from: STATUSES, next: () => ({}) },
  send: {
    who: 'staff',
    from: OPEN,
    done: (v) => v.status === SENT,
    needs: [
      need('not_counted', (v) => v.receivedCount > 0),
      need('no_lines', (v) => v.lineCount > 0),
      need('more_than_in_shop', (v) => v.acceptedCount <= inShop(v)),
      need('nothing_to_pay', (v) => v.payoutCents > 0),
      reasonsAddUp,
    ],
    next: (v, _, at) => ({
      status: SENT,
      offerVersion: v.offerVersion + 1,
      bonusCents: typeof at.bonusBp === 'number' ? applyRate(v.payoutCents, at.bonusBp) : null,
      sentOn: at.today,
      answerBy: addDays(at.today, at.answerDays),
      untold: true,
      ...newDeadline(v, at),
    }),
  },
  closeEmpty: {
    who: 'staff',
    from: OPEN,
    done: (v) => v.status === 'rechazada',
    needs: [need('has_lines', (v) => v.lineCount === 0), reasonsAddUp],
    next: (v, _, at) => ({ ...settled(v, 'rechazada', at), ...askAgain(v) }),
  },
  accept: {
    ...answer,
    done: (v, { version }) => v.status === ACCEPTED && version === v.offerVersion,
    next: (v, { remembered, ibanReturned = false }, at) => ({
      ...settled(v, ACCEPTED, at),
      ...paymentDetails(v, remembered),
      ibanReturned,
    }),
  },
  reject: {
    ...answer,
    done: (v, { version }) => v.status === 'rechazada_por_usuario' && version === v.offerVersion,
    next: (v, _, at) => ({ ...settled(v, 'rechazada_por_usuario', at), ...askAgain(v) }),
  },
  correct: {
    who: 'staff',
    from: [SENT, ACCEPTED],
    done: isOpen,
    needs: [valuedHere, unpaid, inNoBankBatch],
    next: backToWork,
  },
  expire: {
    who: 'staff',
    from: [SENT],
    done: (v) => v.status === 'caducada',
    needs: [need('still_in_time', (v, { today }) => !v.answerBy || today > v.answerBy)],
    next: (v, _, at) => ({ ...settled(v, 'caducada', at), ...askAgain(v) }),
  },
  reopen: {
    who: 'staff',
    from: FAILED,
    done: isOpen,
    needs: [valuedHere, need('garments_gone', (v) => inShop(v) >= Math.max(v.acceptedCount, 1))],
    next: backToWork,
  },
  delete: {
    who: 'staff',
    from: STATUSES,
    needs: [need('ever_paid', (v) => !v.everPaid), inNoBankBatch],
    next: () => ({}),
  },
}

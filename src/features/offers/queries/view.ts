import { inCredit } from '@/domain/credit'
import type { Day } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import { timeline, type TimelineStep } from '@/domain/valuation/progress'
import {
  ACCEPTED,
  hasFailed,
  hasOffer,
  isBarred,
  isOwed,
  type LeftoverChoice,
  needsDecision,
  NEW_VALUATION,
  onShelf,
  PAYMENT_METHODS,
  paymentGap,
  type PaymentGap,
  type PaymentMethod,
  type Status,
  toReturn,
} from '@/domain/valuation/state'
import type { Valuation } from '@/payload-types'

/** Which valuation an action is about, and the private link that allows it when nobody is signed in. */
export interface Target {
  id: number
  link?: string
}

export interface CreditView {
  version: number
  amountCents: number
  bonusCents: number
}

export interface OfferView {
  version: number
  amountCents: number
  acceptedCount: number
  unacceptedCount: number
  answerBy: Day | null
  credit: CreditView | null
}

export interface LeftoversView {
  shelf: number
  wholeBag: boolean
  counted: boolean
  choice: LeftoverChoice
  collectBy: Day | null
  returnedCount: number
  recycledCount: number
}

export interface PaymentView {
  method: PaymentMethod | null
  iban: string | null
  accountHolder: string | null
  /** What the family has still to give or choose. */
  gap: PaymentGap | null
  paidOn: Day | null
  writtenOff: boolean
  changeable: boolean
  barred: PaymentMethod[]
  credit: CreditView | null
}

export interface FamilyValuation {
  id: number
  reference: string
  date: Day
  status: Status
  needsDecision: boolean
  receivedCount: number
  timeline: TimelineStep[]
  offer: OfferView | null
  leftovers: LeftoversView | null
  payment: PaymentView | null
}

/** Built field by field, so that a new column can never reach a family's browser by accident. */
export function familyView(readable: Valuation): FamilyValuation {
  // For an account, the access rules have taken out what is not the family's to see.
  const v = { ...NEW_VALUATION, ...readable }
  const amountCents = inCredit(v)
  const credit =
    amountCents === null ? null : { version: v.offerVersion, amountCents, bonusCents: v.bonusCents ?? 0 }
  const offer: OfferView = {
    version: v.offerVersion,
    amountCents: v.payoutCents,
    acceptedCount: v.acceptedCount,
    unacceptedCount: Math.max(v.receivedCount - v.acceptedCount, 0),
    answerBy: v.answerBy ?? null,
    credit,
  }
  const leftovers: LeftoversView = {
    shelf: onShelf(v),
    wholeBag: hasFailed(v),
    counted: v.receivedCount > 0,
    choice: v.leftoverChoice,
    collectBy: v.collectBy ?? null,
    returnedCount: v.returnedCount,
    recycledCount: v.recycledCount,
  }
  const mustChooseAgain = isOwed(v) && isBarred(v.paymentMethod, v)
  const payment: PaymentView = {
    method: mustChooseAgain ? null : (v.paymentMethod ?? null),
    iban: v.iban ?? null,
    accountHolder: v.accountHolder ?? null,
    gap: isOwed(v) && !v.inBankBatch ? paymentGap(v) : null,
    paidOn: v.paidOn ?? null,
    writtenOff: v.writtenOff,
    changeable: isOwed(v) && !v.inBankBatch,
    barred: PAYMENT_METHODS.filter((method) => isBarred(method, v)),
    credit,
  }

  return {
    id: v.id,
    reference: formatReference(v),
    date: v.date,
    status: v.status,
    needsDecision: needsDecision(v),
    receivedCount: v.receivedCount,
    timeline: timeline(v),
    offer: hasOffer(v) ? offer : null,
    leftovers: toReturn(v) > 0 ? leftovers : null,
    payment: v.status === ACCEPTED ? payment : null,
  }
}

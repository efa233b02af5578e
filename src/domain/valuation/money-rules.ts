import { inCredit } from '../credit'
import type { Day } from '../days'
import { isOutsideEea } from '../payments/eea'
import { inNoBankBatch, need, type Rules, unpaid } from './rule'
import {
  ACCEPTED,
  byBank,
  CREDIT,
  isBarred,
  type MoneyMethod,
  paymentGap,
  type PaymentMethod,
  type ValuationState,
} from './state'

export interface MoneyInputs {
  chooseMethod: { method: MoneyMethod }
  giveAccount: { iban: string; accountHolder: string }
  /** What staff had on screen when they handed over or sent the money, and the day if it was not today. */
  pay: { version: number; method: PaymentMethod | null; iban: string | null; paidOn?: Day }
  payInCredit: { version: number }
  /** What staff had on screen when they chose the transfer. */
  joinBatch: { version: number; iban: string }
  leaveBatch: null
  /** The bank may have paid days before anyone confirms it here. */
  payInBatch: { paidOn: Day }
  undoPayment: null
  returnTransfer: null
  /** Another valuation's transfer to the same account has come back. */
  distrustAccount: null
  writeOff: null
  undoWriteOff: null
}

const from = [ACCEPTED] as const
const owed = [unpaid, inNoBankBatch, need('written_off', (v) => !v.writtenOff)]
const batched = [need('wrong_state', (v) => v.inBankBatch)]
const byTransfer = need('not_a_transfer', (v) => byBank(v.paymentMethod))
const paid = need('wrong_state', (v) => Boolean(v.paidOn))
const withIban = need('no_account', (v) => Boolean(v.iban))

function isAsSeen(v: ValuationState, seen: MoneyInputs['pay']): boolean {
  const sameAccount = !byBank(v.paymentMethod) || seen.iban === v.iban
  return seen.version === v.offerVersion && seen.method === v.paymentMethod && sameAccount
}

export function isPaidAsSeen(v: ValuationState, seen: MoneyInputs['pay']): boolean {
  return Boolean(v.paidOn) && isAsSeen(v, seen) && (!seen.paidOn || seen.paidOn === v.paidOn)
}

export const MONEY_RULES: Rules<MoneyInputs> = {
  chooseMethod: {
    who: 'anyone',
    from,
    needs: owed,
    done: (v, { method }) => v.status === ACCEPTED && v.paymentMethod === method,
    check: (v, { method }) => (isBarred(method, v) ? 'cash_limit' : null),
    next: (_, { method }) => ({ paymentMethod: method }),
  },
  giveAccount: {
    who: 'anyone',
    from,
    needs: owed,
    done: (v, { iban, accountHolder }) =>
      v.status === ACCEPTED &&
      byBank(v.paymentMethod) &&
      v.iban === iban &&
      v.accountHolder === accountHolder &&
      !v.ibanReturned,
    next: (_, { iban, accountHolder }) => ({
      paymentMethod: 'transferencia',
      iban,
      accountHolder,
      ibanReturned: false,
    }),
  },
  pay: {
    who: 'staff',
    from,
    needs: [...owed, paymentGap],
    done: isPaidAsSeen,
    check: (v, seen) => (isAsSeen(v, seen) ? null : 'stale'),
    next: (_, { paidOn }, { today }) => ({ paidOn: paidOn ?? today, everPaid: true }),
  },
  payInCredit: {
    who: 'anyone',
    from,
    needs: [...owed, need('no_credit', (v) => inCredit(v) !== null)],
    done: (v, { version }) => v.paymentMethod === CREDIT && version === v.offerVersion,
    check: (v, { version }) => (version === v.offerVersion ? null : 'stale_offer'),
    next: (_v, _input, { today }) => ({ paymentMethod: CREDIT, paidOn: today, everPaid: true }),
  },
  joinBatch: {
    who: 'staff',
    from,
    needs: [
      ...owed,
      byTransfer,
      paymentGap,
      need('outside_eea', (v) => !isOutsideEea(v.iban ?? '')),
      need('nothing_to_transfer', (v) => v.payoutCents > 0),
    ],
    check: (v, seen) => (seen.version === v.offerVersion && seen.iban === v.iban ? null : 'stale'),
    next: () => ({ inBankBatch: true }),
  },
  leaveBatch: { who: 'staff', from, needs: batched, next: () => ({ inBankBatch: false }) },
  payInBatch: {
    who: 'staff',
    from,
    needs: batched,
    next: (_, { paidOn }) => ({ paidOn, everPaid: true, inBankBatch: false }),
  },
  undoPayment: {
    who: 'staff',
    from,
    needs: [paid],
    done: (v) => v.everPaid && !v.paidOn,
    next: (v) => ({ paidOn: null, ...(v.paymentMethod === CREDIT && { paymentMethod: null }) }),
  },
  returnTransfer: {
    who: 'staff',
    from,
    needs: [paid, byTransfer, withIban],
    done: (v) => v.everPaid && !v.paidOn && v.ibanReturned,
    next: () => ({ paidOn: null, ibanReturned: true, untold: true }),
  },
  distrustAccount: {
    who: 'staff',
    from,
    needs: [unpaid, withIban],
    done: (v) => v.ibanReturned,
    next: () => ({ ibanReturned: true }),
  },
  writeOff: {
    who: 'staff',
    from,
    needs: owed,
    done: (v) => v.writtenOff,
    next: () => ({ writtenOff: true }),
  },
  undoWriteOff: {
    who: 'staff',
    from,
    needs: [need('wrong_state', (v) => v.writtenOff)],
    done: (v) => v.status === ACCEPTED && !v.writtenOff,
    next: () => ({ writtenOff: false }),
  },
}

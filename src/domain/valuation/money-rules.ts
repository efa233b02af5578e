import type { Day } from '../days'
import { inNoBankBatch, need, type Rules, unpaid } from './rule'
import { ACCEPTED, hasPaymentDetails, isBarred, type PaymentMethod, type ValuationState } from './state'

export interface MoneyInputs {
  chooseMethod: { method: PaymentMethod }
  giveAccount: { iban: string; accountHolder: string }
  /** What staff had on screen when they handed over or sent the money. */
  pay: { version: number; method: PaymentMethod | null; iban: string | null }
  /** What staff had on screen when they chose the transfer. */
  joinBatch: { version: number; iban: string }
  leaveBatch: null
  /** The bank may have paid days before anyone confirms it here. */
  payInBatch: { paidOn: Day }
  undoPayment: null
  writeOff: null
  undoWriteOff: null
}

const from = [ACCEPTED] as const
const owed = [unpaid, inNoBankBatch, need('written_off', (v) => !v.writtenOff)]
const batched = [need('wrong_state', (v) => v.inBankBatch)]

function isAsSeen(v: ValuationState, seen: MoneyInputs['pay']): boolean {
  const sameAccount = v.paymentMethod === 'efectivo' || seen.iban === v.iban
  return seen.version === v.offerVersion && seen.method === v.paymentMethod && sameAccount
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
      v.paymentMethod === 'transferencia' &&
      v.iban === iban &&
      v.accountHolder === accountHolder,
    next: (_, { iban, accountHolder }) => ({ paymentMethod: 'transferencia', iban, accountHolder }),
  },
  pay: {
    who: 'staff',
    from,
    needs: [
      ...owed,
      need('no_method', (v) => Boolean(v.paymentMethod)),
      need('no_account', hasPaymentDetails),
      need('cash_limit', (v) => !isBarred(v.paymentMethod, v)),
    ],
    done: (v, seen) => Boolean(v.paidOn) && isAsSeen(v, seen),
    check: (v, seen) => (isAsSeen(v, seen) ? null : 'stale'),
    next: (_v, _seen, { today }) => ({ paidOn: today, everPaid: true }),
  },
  joinBatch: {
    who: 'staff',
    from,
    needs: [
      ...owed,
      need('not_a_transfer', (v) => v.paymentMethod === 'transferencia'),
      need('no_account', hasPaymentDetails),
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
    needs: [need('wrong_state', (v) => Boolean(v.paidOn))],
    done: (v) => v.everPaid && !v.paidOn,
    next: () => ({ paidOn: null }),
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

import { applyRate } from '../money'

/** The shop's pricing rule. It is not the removal of 21 % VAT, which would be 1 / 1.21. */
export const DEFAULT_NET_FACTOR_BP = 7_900

export const LIMITS = {
  priceCents: 999_999,
  quantity: 999,
  lines: 500,
  received: 9_999,
  notesLength: 5_000,
  messageLength: 1_000,
  /** Spanish law bars cash payments from this amount up. */
  cashCents: 100_000,
}

export interface LinePrice {
  priceCents: number
  quantity: number
  costBp: number
}

export interface Amounts {
  grossCents: number
  netCents: number
  payoutCents: number
}

export interface Totals extends Amounts {
  lineCount: number
  acceptedCount: number
}

/** Each step is rounded before the next: 2,50 € at 35 % is 2,50 → 1,98 → 0,69. */
export function lineAmounts({ priceCents, quantity, costBp }: LinePrice, netFactorBp: number): Amounts {
  const grossCents = priceCents * quantity
  const netCents = applyRate(grossCents, netFactorBp)
  return { grossCents, netCents, payoutCents: applyRate(netCents, costBp) }
}

/** Totals are sums of rounded lines, never a rounding of their own. */
export function totalsOf(lines: readonly (Amounts & { quantity: number })[]): Totals {
  const sum = (key: keyof Amounts | 'quantity'): number => lines.reduce((total, line) => total + line[key], 0)
  return {
    lineCount: lines.length,
    acceptedCount: sum('quantity'),
    grossCents: sum('grossCents'),
    netCents: sum('netCents'),
    payoutCents: sum('payoutCents'),
  }
}

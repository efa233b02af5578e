import { WHOLE_BP } from '../money'

/** With fewer sales than this, a rate says more about luck than about the clothes. */
export const SALES_FOR_A_RATE = 10

/** What is counted of a kind, a size, a brand, a month or the whole shop, in a period. */
export const NOTHING = {
  bought: 0,
  boughtCents: 0,

  /** Sales less returns, each on its own day. So are the amounts. */
  sold: 0,
  takingsCents: 0,
  returned: 0,
  refundedCents: 0,
  /** Those of `sold` whose cost is known. */
  costed: 0,
  costedTakingsCents: 0,
  soldCostCents: 0,
  /** Of the sales that still stand. */
  timed: 0,
  medianDays: 0,

  putOnSale: 0,
  /** Those of `putOnSale` that have sold by now. */
  soldSince: 0,

  left: 0,
  leftUncosted: 0,
  leftCostCents: 0,
}
export type Counts = typeof NOTHING

/** Each is null where it would mislead. */
export interface Figures extends Counts {
  marginCents: number | null
  /** Of the takings that it is the margin of. */
  marginBp: number | null
  sellThroughBp: number | null
  daysToSell: number | null
  stockCents: number | null
}

function rate(part: number, whole: number, sales: number): number | null {
  return sales >= SALES_FOR_A_RATE && whole > 0 ? Math.round((part * WHOLE_BP) / whole) : null
}

export function stockCentsOf(stock: Pick<Counts, 'left' | 'leftUncosted' | 'leftCostCents'>): number | null {
  return stock.left > 0 && stock.left === stock.leftUncosted ? null : stock.leftCostCents
}

export function figuresOf(given: Partial<Counts> = {}): Figures {
  const counts = { ...NOTHING, ...given }
  const margin = counts.costedTakingsCents - counts.soldCostCents
  return {
    ...counts,
    marginCents: counts.costed === 0 && margin === 0 ? null : margin,
    marginBp: rate(margin, counts.costedTakingsCents, counts.costed),
    sellThroughBp: rate(counts.soldSince, counts.putOnSale, counts.soldSince),
    daysToSell: counts.timed >= SALES_FOR_A_RATE ? Math.round(counts.medianDays) : null,
    stockCents: stockCentsOf(counts),
  }
}

/** The stock's ages, each by the day on sale at which it starts. */
export const AGES = [
  { days: 0, name: 'Menos de 1 mes' },
  { days: 30, name: 'De 1 a 2 meses' },
  { days: 60, name: 'De 2 a 3 meses' },
  { days: 90, name: 'De 3 a 6 meses' },
  { days: 180, name: 'De 6 a 12 meses' },
  { days: 365, name: 'Más de un año' },
]

import { SALES_FOR_A_RATE } from './figures'

/** The pace is that of the last 90 days, or of as many as the shop has recorded its sales, from 28. */
export const PACE_DAYS = { most: 90, least: 28 }
const SHORT_UNDER_DAYS = 30
const PLENTY_OVER_DAYS = 180
/** A handful is no burden, however slow. */
const PLENTY_FROM = 10

/** A size or a kind: what has sold lately, what is left today, and how many families wait for it. */
export interface Supply {
  name: string
  sold: number
  left: number
  waiting: number
}

export interface Verdict extends Supply {
  /** How long what is left would last. Null under ten sales. */
  lastsDays: number | null
}

export interface Verdicts {
  /** The worst first. */
  short: Verdict[]
  plenty: Verdict[]
}

export function judge(supplies: Supply[], days: number): Verdicts {
  const lasts = ({ left, sold }: Supply): number => (left === 0 ? 0 : (left * days) / Math.max(sold, 0))
  const isShort = (supply: Supply): boolean =>
    (supply.sold >= SALES_FOR_A_RATE && lasts(supply) < SHORT_UNDER_DAYS) || supply.waiting > supply.left
  const isPlenty = (supply: Supply): boolean =>
    supply.left >= PLENTY_FROM && lasts(supply) > PLENTY_OVER_DAYS && !isShort(supply)

  const verdicts = supplies.map((supply) => ({
    ...supply,
    lastsDays: supply.sold >= SALES_FOR_A_RATE ? Math.round(lasts(supply)) : null,
  }))
  return {
    short: verdicts.filter(isShort).sort((a, b) => lasts(a) - lasts(b)),
    plenty: verdicts.filter(isPlenty).sort((a, b) => b.left - a.left),
  }
}

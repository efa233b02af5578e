import { addDays, type Day } from '../days'
import { daysOnSale, type GarmentRow, type PastPrice } from './garment'

export interface MarkdownRule {
  markdownDays: number
  markdownPercent: number
  markdownStepCents: number
}

export const DEFAULT_MARKDOWN: MarkdownRule = { markdownDays: 90, markdownPercent: 50, markdownStepCents: 50 }

/** What the rule would ask for it, whatever its age; null if that is no cut. 14,95 € at 50 % is 7,00 €. */
export function suggestedPrice(
  { priceCents, fullPriceCents }: Pick<GarmentRow, 'priceCents' | 'fullPriceCents'>,
  { markdownPercent, markdownStepCents: step }: MarkdownRule,
): number | null {
  const steps = Math.floor((fullPriceCents * (100 - markdownPercent)) / (100 * step))
  const cents = Math.max(steps, 1) * step
  return cents < priceCents ? cents : null
}

export function isDueForMarkdown(
  garment: Omit<GarmentRow, 'costCents'>,
  rule: MarkdownRule,
  today: Day,
): boolean {
  const isOld = (daysOnSale(garment, today) ?? 0) >= rule.markdownDays
  return garment.state === 'a_la_venta' && isOld && suggestedPrice(garment, rule) !== null
}

/** Spanish retail law compares a reduced price with the lowest of this many days before. */
const LAWFUL_DAYS = 30

type Priced = Pick<GarmentRow, 'priceCents' | 'pastPrices' | 'onSaleOn'>

/** The prices asked in the last 30 days, today's included. One that was never on sale has had none. */
export function recentPrices({ priceCents, pastPrices, onSaleOn }: Priced, today: Day): PastPrice[] | null {
  if (!onSaleOn) return null
  const from = addDays(today, -LAWFUL_DAYS)
  return [...(pastPrices ?? []).filter(({ until }) => until >= from), { cents: priceCents, until: today }]
}

/** «Antes» for a cut to `cents` today. 10,00 raised to 14,00 and cut to 7,00 ten days later says 10,00. */
export function lawfulBefore(garment: Priced, cents: number, today: Day): number | null {
  const lowest = recentPrices(garment, today)?.reduce((low, price) => Math.min(low, price.cents), Infinity)
  return lowest !== undefined && lowest > cents ? lowest : null
}

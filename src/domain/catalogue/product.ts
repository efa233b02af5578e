import { applyRate, WHOLE_BP } from '../money'
import { fold } from '../search'

export const SIZES = [
  '0-3 meses',
  '3-6 meses',
  '6-9 meses',
  '9-12 meses',
  '12-18 meses',
  '18-24 meses',
  '24-36 meses',
  '0-24 meses',
] as const
export type Size = (typeof SIZES)[number]

export const CONDITIONS = ['como nuevo', 'excelente', 'muy bueno', 'bueno'] as const
export type Condition = (typeof CONDITIONS)[number]

export const PRODUCT_TYPES = ['novedad', 'outlet'] as const
export type ProductType = (typeof PRODUCT_TYPES)[number]

/** What the garment's tag says. The catalogue's scale has one more step than the tags'. */
export const GRADE_NAMES = { excellent: 'EXCELENTE', veryGood: 'MUY BIEN', good: 'BIEN' }
export type Grade = keyof typeof GRADE_NAMES

export const GRADE_OF: Record<Condition, Grade> = {
  'como nuevo': 'excellent',
  excelente: 'excellent',
  'muy bueno': 'veryGood',
  bueno: 'good',
}

export function productReference(id: number): string {
  return `P-${String(id).padStart(4, '0')}`
}

/** `Pantalón niño 50%` as `pantalon-nino-50`. */
export function slugOf(name: string): string {
  const words = fold(name).match(/[a-z0-9]+/g) ?? []
  return words.slice(0, 10).join('-')
}

/** `3-6 meses` as it stands in an address: `3-6`. */
export function sizeSlug(size: Size): string {
  return size.replace(' meses', '')
}

export function discountPercent(beforeCents: number, nowCents: number): number {
  return Math.round(((beforeCents - nowCents) * 100) / beforeCents)
}

export function discounted(cents: number, percent: number): number {
  return applyRate(cents, WHOLE_BP - percent * 100)
}

export interface Price {
  cents: number
  /** The shop's own earlier price, when this one is lower. */
  beforeCents: number | null
}

/** An outlet price waits unseen until the product is in the outlet. */
export function priceOf(product: {
  type: ProductType
  priceCents: number
  outletPriceCents?: number | null
}): Price {
  const { type, priceCents, outletPriceCents } = product
  return type === 'outlet' && outletPriceCents
    ? { cents: outletPriceCents, beforeCents: priceCents }
    : { cents: priceCents, beforeCents: null }
}

import type { Condition, ProductType, Size } from '../catalogue/product'
import { type Day, daysBetween } from '../days'
import { fold } from '../search'

/** `pendiente` is still the family's. `anulada` went with its line, offer or bag, and stays so that its tag can say so. */
export const STATES = ['pendiente', 'a_la_venta', 'reservada', 'vendida', 'retirada', 'anulada'] as const
export type State = (typeof STATES)[number]

/** What the shop owns and has on its rails. */
export const IN_STOCK = ['a_la_venta', 'reservada'] as const

export const RETIRE_REASONS = ['donada', 'estropeada', 'perdida'] as const
export type RetireReason = (typeof RETIRE_REASONS)[number]

/** What went, and took the garment with it; or `error`, for one without a bag that should never have been entered. */
export const VOID_REASONS = ['linea', 'oferta', 'bolsa', 'producto', 'error'] as const
export type VoidReason = (typeof VOID_REASONS)[number]

export interface PastPrice {
  cents: number
  /** The last day on which it was asked. */
  until: Day
}

/** One physical piece, as it is stored. Its id is its number. */
export interface GarmentRow {
  id: number
  state: State
  /** False while its offer is not accepted. One that was sold before a correction stays sold. */
  owned: boolean
  sample: boolean
  valuationId: number | null
  lineId: number | null

  code: string | null
  kind: string | null
  size: Size | null
  brand: string | null
  condition: Condition | null
  /** The fields that no longer follow its line, with spaces between. */
  ownFields: string | null

  priceCents: number
  /** Before any markdown. Discounts come off it, so repeating one does not compound. */
  fullPriceCents: number
  /** «Antes». */
  beforeCents: number | null
  /** Those that can still bear on an «Antes». Null until the price first changes on sale. */
  pastPrices: PastPrice[] | null
  /** Null when unknown, which is never zero. */
  costCents: number | null

  onSaleOn: Day | null
  soldOn: Day | null
  soldCents: number | null
  retiredOn: Day | null
  retireReason: RetireReason | null
  voidReason: VoidReason | null
  heldUntil: Day | null
  heldName: string | null
  heldClientId: number | null

  /** When its tag was last printed. */
  taggedOn: Day | null
  tagDue: boolean
  /** Its product was active until the garment left the stock, and will be again if it comes back. */
  relist: boolean
}

/** A garment with what it needs to know of its bag, its product and whoever it is held for. */
export interface Garment extends GarmentRow {
  bagNumber: number | null
  bagDate: Day | null
  productId: number | null
  productName: string | null
  section: ProductType | null
  heldFor: string | null
}

export type NewGarment = Omit<GarmentRow, 'id'>

const BLANK = {
  state: 'a_la_venta',
  owned: true,
  sample: false,
  valuationId: null,
  lineId: null,
  code: null,
  kind: null,
  size: null,
  brand: null,
  condition: null,
  ownFields: null,
  beforeCents: null,
  pastPrices: null,
  costCents: null,
  onSaleOn: null,
  soldOn: null,
  soldCents: null,
  retiredOn: null,
  retireReason: null,
  voidReason: null,
  heldUntil: null,
  heldName: null,
  heldClientId: null,
  taggedOn: null,
  tagDue: false,
  relist: false,
} as const

export function newGarment(given: Partial<NewGarment> & { priceCents: number }): NewGarment {
  return { ...BLANK, fullPriceCents: given.beforeCents ?? given.priceCents, ...given }
}

export const STORED_FIELDS = ['id', ...Object.keys(newGarment({ priceCents: 1 }))] as (keyof GarmentRow)[]

export function isInStock({ state }: { state: State }): boolean {
  return IN_STOCK.some((each) => each === state)
}

export function daysOnSale(
  { onSaleOn, soldOn, retiredOn }: Pick<GarmentRow, 'onSaleOn' | 'soldOn' | 'retiredOn'>,
  today: Day,
): number | null {
  return onSaleOn ? daysBetween(onSaleOn, soldOn ?? retiredOn ?? today) : null
}

export function searchTextOf({ kind, brand, size, code }: NewGarment): string {
  return fold([kind, brand, size, code].join(' '))
}

export function ownFieldsOf({ ownFields }: Pick<GarmentRow, 'ownFields'>): string[] {
  return ownFields?.split(' ') ?? []
}

export function withOwnFields(garment: GarmentRow, names: string[]): Pick<GarmentRow, 'ownFields'> {
  return { ownFields: [...new Set([...ownFieldsOf(garment), ...names])].join(' ') || null }
}

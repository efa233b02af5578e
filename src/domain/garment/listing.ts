import type { Condition, ProductType, Size } from '../catalogue/product'
import { type GarmentRow, isInStock } from './garment'

/** The fields of a product that its garment has a say in. */
export interface Listing {
  type: ProductType
  active: boolean
  size: Size
  condition: Condition
  brand: string | null
  kind: string | null
  priceCents: number
  outletPriceCents: number | null
  sold: boolean
  held: boolean
}

/** A sold garment keeps its page. One that is retired, void or still the family's has none. */
export function canBeShown(garment: Pick<GarmentRow, 'state'>): boolean {
  return isInStock(garment) || garment.state === 'vendida'
}

/** What a product must say for `priceOf` to give its garment's price and «Antes», and for the site to need no join. */
export function listingOf(
  garment: Omit<GarmentRow, 'costCents'>,
  product: Pick<Listing, 'type' | 'active' | 'size' | 'condition' | 'outletPriceCents'>,
): Listing {
  const { priceCents, beforeCents, brand, kind, state } = garment
  // An outlet price may wait unseen in a product that is not in the outlet yet.
  const waiting = product.type === 'novedad' && (product.outletPriceCents ?? priceCents) < priceCents
  return {
    ...(beforeCents
      ? { type: 'outlet', priceCents: beforeCents, outletPriceCents: priceCents }
      : { type: product.type, priceCents, outletPriceCents: waiting ? product.outletPriceCents : null }),
    active: canBeShown(garment) && (product.active || garment.relist),
    size: garment.size ?? product.size,
    condition: garment.condition ?? product.condition,
    brand,
    kind,
    sold: state === 'vendida',
    held: state === 'reservada',
  }
}

import type { PayloadRequest } from 'payload'

import type { ProductType } from '@/domain/catalogue/product'
import { changesFrom } from '@/domain/edits'
import type { Garment } from '@/domain/garment/garment'
import { canBeShown, type Listing, listingOf } from '@/domain/garment/listing'
import { query, sql } from '@/platform/database/query'

export async function readListing(req: PayloadRequest, productId: number): Promise<Listing> {
  const [row] = await query<{ listing: Listing }>(
    req,
    sql`select to_json(found) as listing from (
          select type, active is true as active, size, condition, brand, kind, price_cents as "priceCents",
            outlet_price_cents as "outletPriceCents", sold is true as sold, held is true as held
          from products where id = ${productId}) found`,
  )
  if (!row) throw new Error(`Product ${String(productId)} does not exist`)
  return row.listing
}

/** Makes a garment's product, if it has one, say what the garment says. The garment must be locked and saved. */
export async function copyToProduct(
  req: PayloadRequest,
  garment: Garment,
  section?: ProductType | null,
): Promise<void> {
  if (!garment.productId) return
  const stored = await readListing(req, garment.productId)
  const relist = !canBeShown(garment) && (stored.active || garment.relist)
  if (relist !== garment.relist)
    await query(req, sql`update garments set relist = ${relist} where id = ${garment.id}`)

  const moved = section && section !== stored.type ? { type: section, outletPriceCents: null } : {}
  const data = changesFrom({ ...stored }, { ...listingOf(garment, { ...stored, ...moved }) })
  if (Object.keys(data).length === 0) return
  await req.payload.update({ collection: 'products', id: garment.productId, data, req })
}

import { can } from '@access/permissions'
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import { type Garment, STORED_FIELDS } from '@/domain/garment/garment'
import { columnOf } from '@/platform/database/many-rows'
import { query, sql } from '@/platform/database/query'

const STORED = sql.raw(STORED_FIELDS.map((field) => `garments.${columnOf(field)} as "${field}"`).join(', '))

/** `rest` follows `from garments`: a where, an order, a limit. Their costs are in them, so a screen gets `viewOf` each. */
export async function selectGarments(req: PayloadRequest, rest: SQL): Promise<Garment[]> {
  // Through JSON, because the driver gives Payload's numeric columns as text.
  const rows = await query<{ garment: Garment }>(
    req,
    sql`select to_json(found) as garment from (
          select ${STORED}, bag.number as "bagNumber", bag.date as "bagDate",
            product.id as "productId", product.name as "productName", product.type as section,
            coalesce(holder.name, garments.held_name) as "heldFor"
          from (select *, row_number() over () as nth from (select garments.* from garments ${rest}) chosen) garments
            left join valuations bag on bag.id = garments.valuation_id
            left join products product on product.garment_id = garments.id
            left join clients holder on holder.id = garments.held_client_id
          order by nth) found`,
  )
  return rows.map(({ garment }) => garment)
}

export function hasId(ids: readonly number[]): SQL {
  return sql`garments.id = any(${`{${ids.join(',')}}`}::int[])`
}

/** A garment as staff may see it: without `costCents` for someone who may not pay. */
export type GarmentView = Omit<Garment, 'costCents'> & { costCents?: number | null }

export function viewOf({ user }: PayloadRequest, { costCents, ...garment }: Garment): GarmentView {
  return can(user, 'pay') ? { ...garment, costCents } : garment
}

export async function findGarment(req: PayloadRequest, id: number): Promise<GarmentView | null> {
  const [garment] = await selectGarments(req, sql`where id = ${id}`)
  return garment ? viewOf(req, garment) : null
}

export async function findGarmentIdOf(req: PayloadRequest, productId: number): Promise<number | null> {
  const [row] = await query<{ id: number | null }>(
    req,
    sql`select garment_id as id from products where id = ${productId}`,
  )
  return row?.id ?? null
}

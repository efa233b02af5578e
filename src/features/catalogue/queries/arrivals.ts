import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import type { Size } from '@/domain/catalogue/product'
import { fitting } from '@/domain/catalogue/sizes'
import { type Day, SHOP_TIME_ZONE } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import type { Product } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

import { NEWEST_FIRST_SQL, onSaleSql, productsInOrder } from './products'

/** The start of its publish date, unless it was made later than that. */
const ARRIVED_AT = sql`greatest(created_at, publish_on::timestamp at time zone ${SHOP_TIME_ZONE})`

function available(today: Day): SQL {
  return sql`${onSaleSql(today)} and held is not true`
}

/** When the latest of each size arrived, in milliseconds, of what was published by a day and can still be bought. */
export async function lastArrivals(req: PayloadRequest, upTo: Day): Promise<Map<Size, number>> {
  const rows = await query<{ size: Size; at: string }>(
    req,
    sql`select size, to_json(max(${ARRIVED_AT})) as at from products where ${available(upTo)} group by size`,
  )
  return new Map(rows.map(({ size, at }) => [size, Date.parse(at)]))
}

/** The newest of what has arrived for those sizes and can still be bought, and how much there is in all. */
export async function arrivalsSince(
  req: PayloadRequest,
  { since, today, sizes, limit }: { since: string; today: Day; sizes: Size[]; limit: number },
  locale?: Locale,
): Promise<{ products: Product[]; total: number }> {
  const rows = await query<{ id: number; total: number }>(
    req,
    sql`select id, (count(*) over ())::int as total from products
        where ${available(today)} and size = any(${sql.param(fitting(sizes))}) and ${ARRIVED_AT} > ${since}
        order by ${NEWEST_FIRST_SQL} limit ${limit}`,
  )
  return { products: await productsInOrder(req, rows, locale), total: rows[0]?.total ?? 0 }
}

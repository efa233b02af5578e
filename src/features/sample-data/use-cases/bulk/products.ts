import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import { query, sql } from '@/platform/database/query'

import { createSampleProducts } from '../sample-products'

/** A garment stays in the window about this long before it sells. */
const DAYS_ON_SALE = 90

/** The sample products, then copies of them with the same photos, published evenly over the last `days`. */
export async function createProducts(
  req: PayloadRequest,
  { count, days }: { count: number; days: number },
  now: Date,
): Promise<void> {
  await createSampleProducts(req, now)
  await query(
    req,
    sql`with originals as (select *, row_number() over (order by id) - 1 as nth, count(*) over () as kinds from products where sample),
        copies as (
          select originals.*, nextval('products_id_seq') as copy_id, copy * ${days}::int / ${count}::int as age
          from originals join generate_series(0, ${count}::int - 1) as copy on copy % kinds = nth and copy >= kinds),
        inserted as (
          insert into products (id, name, size, condition, type, price_cents, outlet_price_cents, description, search, sample,
                                publish_on, created_at, sold)
          select copy_id, name, size, condition, type, price_cents, outlet_price_cents, description, search, true,
                 to_char(${dayOf(now)}::date - age, 'YYYY-MM-DD'), ${dayOf(now)}::date - age, age > ${DAYS_ON_SALE}
          from copies)
        insert into products_rels ("order", parent_id, path, photos_id)
        select "order", copy_id, path, photos_id from copies join products_rels on parent_id = copies.id`,
  )
}

import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import { query, sql } from '@/platform/database/query'

import { createSampleProducts } from '../sample-products'

/** A garment sells within this many days in the window. */
const DAYS_ON_SALE = 90

/** The sample products, then copies of them and of their garments, with the same photos, published evenly over the last `days`. */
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
          select originals.*, nextval('products_id_seq') as copy_id, nextval('garments_id_seq') as copy_garment_id,
            to_char(${dayOf(now)}::date - age, 'YYYY-MM-DD') as shown_on,
            case when age > ${DAYS_ON_SALE} then to_char(${dayOf(now)}::date - age + 1 + copy % ${DAYS_ON_SALE}, 'YYYY-MM-DD') end as sold_on
          from originals join generate_series(0, ${count}::int - 1) as copy on copy % kinds = nth and copy >= kinds
            cross join lateral (select copy * ${days}::int / ${count}::int as age) aged),
        pieces as (
          insert into garments (id, state, sample, kind, size, brand, condition, search, price_cents, full_price_cents,
                                before_cents, on_sale_on, sold_on, sold_cents)
          select copy_garment_id, (case when copies.sold_on is null then 'a_la_venta' else 'vendida' end)::enum_garments_state,
                 true, piece.kind, piece.size, piece.brand, piece.condition, piece.search, piece.price_cents, full_price_cents,
                 before_cents, shown_on, copies.sold_on, case when copies.sold_on is not null then piece.price_cents end
          from copies join garments piece on piece.id = garment_id),
        listings as (
          insert into products (id, garment_id, name, kind, brand, size, condition, type, price_cents, outlet_price_cents,
                                description, search, sample, publish_on, created_at, sold)
          select copy_id, copy_garment_id, name, kind, brand, size, condition, type, price_cents, outlet_price_cents,
                 description, search, true, shown_on, shown_on::date, sold_on is not null
          from copies)
        insert into products_rels ("order", parent_id, path, photos_id)
        select "order", copy_id, path, photos_id from copies join products_rels on parent_id = copies.id`,
  )
}

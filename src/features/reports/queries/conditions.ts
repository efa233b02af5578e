// Conditions on `garments` that reach only as many rows as the period has, however old the shop is.
import type { SQL } from '@payloadcms/db-postgres/drizzle'

import type { Day } from '@/domain/days'
import { IN_STOCK } from '@/domain/garment/garment'
import type { Period } from '@/domain/payments/period'
import { sql } from '@/platform/database/query'

export const IS_THE_SHOPS = sql`state not in ('pendiente', 'anulada')`

/**
 * The returns from a day on, each with the day of its sale, which by then only the history knows. A sale from before
 * there were histories has no entry, and cancels out on the day of its return.
 */
export function returnsFrom(day: Day): SQL {
  return sql`(
    select garment_id, cents as refund_cents, day as returned_on, coalesce(
      (select day from garment_events sale
        where garment_id = back.garment_id and kind = 'sell' and id < back.id order by id desc limit 1), day) as bought_on
    from garment_events back where kind = 'return' and day >= ${day})`
}

/** In the shop at the end of a day. */
export function inStockOn(day: Day): SQL {
  return sql`on_sale_on <= ${day}
    and (state in ${IN_STOCK} or sold_on > ${day} or (state = 'retirada' and retired_on > ${day}))
    and garments.id not in (
      select garment_id from ${returnsFrom(day)} returns where bought_on <= ${day} and returned_on > ${day})`
}

/** In the shop at some moment of a period. */
export function inStockDuring({ from, to }: Period): SQL {
  return sql`on_sale_on <= ${to}
    and (state in ${IN_STOCK} or sold_on >= ${from} or (state = 'retirada' and retired_on >= ${from}))`
}

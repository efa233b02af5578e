import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { query, sql } from '@/platform/database/query'

export interface Takings {
  sold: { count: number; cents: number }
  refunded: { count: number; cents: number }
}

/** As the till has it: a return is money out on its own day, and leaves the day of its sale as it was. */
export async function readTakings(req: PayloadRequest, day: Day): Promise<Takings> {
  const total = sql`json_build_object('count', count(*), 'cents', coalesce(sum(cents), 0))`
  const [takings] = await query<{ sold: Takings['sold']; refunded: Takings['refunded'] }>(
    req,
    sql`select
          (select ${total} from (
            select sold_cents as cents from garments where sold_on = ${day}
            union all
            select back.cents from garment_events back
            where back.kind = 'return' and back.day >= ${day} and ${day} = (
              select sale.day from garment_events sale
              where sale.garment_id = back.garment_id and sale.kind = 'sell' and sale.id < back.id
              order by sale.id desc limit 1)) sales) as sold,
          (select ${total} from garment_events where kind = 'return' and day = ${day}) as refunded`,
  )
  if (!takings) throw new Error('An aggregate gave no row')
  return takings
}

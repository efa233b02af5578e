import type { PayloadRequest } from 'payload'

import { addDays, addMonths, type Day } from '@/domain/days'
import { IN_STOCK } from '@/domain/garment/garment'
import type { KindSales } from '@/domain/valuation/sales-hint'
import { scanningSince } from '@/features/reports/queries/scanning-since'
import { query, sql } from '@/platform/database/query'

const SCANNED_WITHIN_DAYS = 90

/** How each kind has sold in the last year, size by size and as a whole. Null unless the shop scans its sales. */
export async function readSales(req: PayloadRequest, today: Day): Promise<KindSales[] | null> {
  if (!(await scanningSince(req, addDays(today, -SCANNED_WITHIN_DAYS)))) return null

  const isRecent = sql`on_sale_on > ${addMonths(today, -12)} and state not in ('pendiente', 'anulada')`
  const isSold = sql`state = 'vendida'`
  const isLeft = sql`state in ${IN_STOCK}`
  return query<KindSales & Record<string, unknown>>(
    req,
    sql`select kind, size,
          count(*) filter (where ${isRecent})::int as "putOnSale",
          count(*) filter (where ${isSold})::int as sold,
          percentile_cont(0.5) within group (order by sold_on::date - on_sale_on::date) filter (where ${isSold}) as days,
          count(*) filter (where ${isLeft})::int as "left"
        from garments where kind is not null and (${isRecent} or ${isLeft})
        group by kind, rollup (size) having size is not null or grouping(size) = 1`,
  )
}

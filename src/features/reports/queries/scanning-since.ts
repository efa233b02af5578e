import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { SALES_FOR_A_RATE } from '@/domain/reports/figures'
import { query, sql } from '@/platform/database/query'

/**
 * The day of the tenth sale since `from` of a garment that is not on the web. A shop that only marks its products as
 * sold seems to keep all the rest for ever, and must not be told to stop buying.
 */
export async function scanningSince(req: PayloadRequest, from: Day): Promise<Day | undefined> {
  const [tenth] = await query<{ day: Day }>(
    req,
    sql`select sold_on as day from garments
        where sold_on >= ${from} and not exists (select from products where garment_id = garments.id)
        order by sold_on limit 1 offset ${SALES_FOR_A_RATE - 1}`,
  )
  return tenth?.day
}

import type { PayloadRequest } from 'payload'

import { sizeOn } from '@/domain/alerts'
import { AGE_SIZES, type AgeSize } from '@/domain/catalogue/sizes'
import type { Day } from '@/domain/days'
import { query, sql } from '@/platform/database/query'

/** How many confirmed addresses wait for each size. A child counts under the size that it wears today. */
export async function countWaiting(
  req: PayloadRequest,
  today: Day,
): Promise<{ size: AgeSize; count: number }[]> {
  const wishes = await query<{ size: AgeSize | null; month: string | null; emails: string[] }>(
    req,
    sql`select size, birth_month as month, json_agg(email) as emails from alerts
        where confirmed_at is not null group by size, birth_month`,
  )
  const waits = wishes.map(({ size, month, emails }) => ({
    size: month ? sizeOn(today, month) : size,
    emails,
  }))
  return AGE_SIZES.map((size) => ({
    size,
    count: new Set(waits.flatMap((wait) => (wait.size === size ? wait.emails : []))).size,
  }))
}

import type { PayloadRequest } from 'payload'

import { ALERT_MONTHS, DAYS_TO_CONFIRM, outgrownMonth } from '@/domain/alerts'
import { addMonths, dayOf, startOf } from '@/domain/days'
import { daysBefore } from '@/domain/privacy'
import { query, sql } from '@/platform/database/query'

/** An alert for a size has no child to follow, so it lasts as long as a newborn's would. */
export async function expireAlerts(req: PayloadRequest, now: Date): Promise<void> {
  const today = dayOf(now)
  await query(
    req,
    sql`delete from alerts
        where (confirmed_at is null and asked_at < ${daysBefore(now, DAYS_TO_CONFIRM)})
           or birth_month <= ${outgrownMonth(today)}
           or (size is not null and confirmed_at < ${startOf(addMonths(today, -ALERT_MONTHS)).toISOString()})`,
  )
}

import type { PayloadRequest } from 'payload'

import { wantedSizes, type Wish } from '@/domain/alerts'
import { fitting } from '@/domain/catalogue/sizes'
import { type Day, startOf } from '@/domain/days'
import { lastArrivals } from '@/features/catalogue/queries/arrivals'
import { query, sql } from '@/platform/database/query'
import { isOnTrial } from '@/shop/trial'

export interface Subscriber {
  email: string
  /** Their last weekly mail or, before the first, their confirmation. What came later is news. */
  since: string
  mailedAt: string | null
}

/**
 * Those who have not had that Monday's mail, and for whom something has arrived. On trial any product may be practice,
 * so real addresses are left out. In no order, so that an address that keeps failing is not always ahead of the rest.
 */
export async function dueSubscribers(req: PayloadRequest, monday: Day, today: Day): Promise<Subscriber[]> {
  const waiting = await query<Pick<Subscriber, keyof Subscriber> & { wishes: Wish[] }>(
    req,
    sql`select email, to_json(max(mailed_at)) as "mailedAt", to_json(coalesce(max(mailed_at), min(confirmed_at))) as since,
               json_agg(json_build_object('size', size, 'birthMonth', birth_month)) as wishes
        from alerts where confirmed_at is not null and (sample or ${!(await isOnTrial(req))})
        group by email having coalesce(max(mailed_at) < ${startOf(monday).toISOString()}, true)
        order by random()`,
  )
  const last = await lastArrivals(req, monday)
  return waiting.filter(({ wishes, since }) =>
    fitting(wantedSizes(wishes, today)).some((size) => (last.get(size) ?? 0) > Date.parse(since)),
  )
}

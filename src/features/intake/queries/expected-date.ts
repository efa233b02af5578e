import type { PayloadRequest } from 'payload'

import { addDays, type Day, daysBetween } from '@/domain/days'
import { MAX_NUMBER } from '@/domain/numbering'
import { openDayFrom } from '@/domain/opening/calendar'
import { isOpen, OPEN } from '@/domain/valuation/state'
import { type Pace, PACE_DAYS, waitDays } from '@/domain/valuation/wait'
import type { Valuation } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

/** The day on which a bag's valuing ended, with an offer or without one. */
export const VALUED_ON = sql`coalesce(sent_on, settled_on)`

async function recentPace(req: PayloadRequest, today: Day): Promise<Pace> {
  const since = addDays(today, -PACE_DAYS)
  const [row] = await query<{ bags: number; first: Day | null }>(
    req,
    sql`select count(*)::int as bags, min(${VALUED_ON}) as first from valuations
        where not imported and (sent_on > ${since} or (sent_on is null and settled_on > ${since}))`,
  )
  // From the first of them, so that a shop that has just opened does not look slow.
  return { bags: row?.bags ?? 0, days: daysBetween(row?.first ?? today, today) + 1 }
}

/** How many days a bag waits: one brought today, or the one with this number. */
export async function currentWait(req: PayloadRequest, today: Day, number = MAX_NUMBER + 1): Promise<number> {
  const where = { closed: { equals: false }, status: { in: [...OPEN] }, number: { less_than: number } }
  const { totalDocs: ahead } = await req.payload.count({ collection: 'valuations', where, req })
  return waitDays(ahead, await recentPace(req, today))
}

/** When that wait ends, or the next day on which the shop opens. */
export async function estimateDate(req: PayloadRequest, today: Day, number?: number): Promise<Day> {
  const shop = await req.payload.findGlobal({ slug: 'shop', req })
  return openDayFrom(shop, addDays(today, await currentWait(req, today, number)))
}

/** The date given at intake, which is on the receipt; once that has passed, a new estimate. */
export async function expectedDate(
  req: PayloadRequest,
  valuation: Valuation,
  today: Day,
): Promise<Day | null> {
  if (!isOpen(valuation)) return null
  const { expectedOn, number } = valuation
  return expectedOn && expectedOn >= today ? expectedOn : estimateDate(req, today, number)
}

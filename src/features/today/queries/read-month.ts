import type { PayloadRequest } from 'payload'

import { addDays, type Day, mondayOf } from '@/domain/days'
import { currentWait, VALUED_ON } from '@/features/intake/queries/expected-date'
import { OWED } from '@/features/valuations/queries/filter-where'
import { query, sql } from '@/platform/database/query'

export interface Week {
  monday: Day
  received: number
  valued: number
}

export interface Month {
  bags: number
  garmentsBought: number
  paidCents: number
  owedCents: number
  waitDays: number
  weeks: Week[]
}

const WEEKS = 8

async function readWeeks(req: PayloadRequest, today: Day): Promise<Week[]> {
  const first = addDays(mondayOf(today), -7 * (WEEKS - 1))
  const bags = await query<{ date: Day; valued: Day | null }>(
    req,
    sql`select date, ${VALUED_ON} as valued from valuations
        where date >= ${first} or sent_on >= ${first} or settled_on >= ${first}`,
  )
  return Array.from({ length: WEEKS }, (_, index) => {
    const monday = addDays(first, 7 * index)
    const sunday = addDays(monday, 6)
    const inWeek = (day: Day | null): boolean => day !== null && day >= monday && day <= sunday
    return {
      monday,
      received: bags.filter(({ date }) => inWeek(date)).length,
      valued: bags.filter(({ valued }) => inWeek(valued)).length,
    }
  })
}

export async function readMonth(req: PayloadRequest, today: Day): Promise<Month> {
  const thisMonth = sql`between ${`${today.slice(0, 7)}-01`} and ${today}`
  const [figures] = await query<Record<'bags' | 'garmentsBought' | 'paidCents' | 'owedCents', number>>(
    req,
    sql`select
      (select count(*) from valuations where date ${thisMonth})::float8 as "bags",
      (select coalesce(sum(accepted_count), 0) from valuations
        where status = 'aceptada' and settled_on ${thisMonth})::float8 as "garmentsBought",
      (select coalesce(sum(amount_cents), 0) from payments
        where voided_at is null and date ${thisMonth})::float8 as "paidCents",
      (select coalesce(sum(payout_cents), 0) from ${OWED} owed)::float8 as "owedCents"`,
  )
  if (!figures) throw new Error('An aggregate always has a row')
  return { ...figures, waitDays: await currentWait(req, today), weeks: await readWeeks(req, today) }
}

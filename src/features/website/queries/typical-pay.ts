import type { PayloadRequest } from 'payload'

import { addMonths, type Day } from '@/domain/days'
import { ACCEPTED } from '@/domain/valuation/state'
import { TYPICAL_PAY, type TypicalPay } from '@/domain/valuation/typical-pay'
import { query, sql } from '@/platform/database/query'
import { isOnTrial } from '@/shop/trial'

const MAX_KINDS = 12

/** For the kinds that the shop buys most. On trial it has paid for nothing real. */
export async function typicalPay(req: PayloadRequest, today: Day): Promise<TypicalPay[]> {
  if (await isOnTrial(req)) return []
  return query<Pick<TypicalPay, keyof TypicalPay>>(
    req,
    sql`with bags as (
          select id, client_id from valuations
          where status = ${ACCEPTED} and settled_on > ${addMonths(today, -TYPICAL_PAY.months)}
          order by settled_on desc, id desc limit ${TYPICAL_PAY.bags}),
        bought as (
          select label, client_id, round(payout_cents / quantity)::int as cents
          from bags join valuation_lines on valuation_id = bags.id, generate_series(1, quantity::int))
        select label as kind, percentile_disc(0.25) within group (order by cents) as "fromCents",
               percentile_disc(0.75) within group (order by cents) as "toCents"
        from bought group by label
        having count(*) >= ${TYPICAL_PAY.garments} and count(distinct client_id) >= ${TYPICAL_PAY.families}
        order by count(*) desc, label limit ${MAX_KINDS}`,
  )
}

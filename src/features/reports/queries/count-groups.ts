import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import type { Period } from '@/domain/payments/period'
import type { Counts } from '@/domain/reports/figures'
import { query, sql } from '@/platform/database/query'

import { inStockOn, IS_THE_SHOPS, returnsFrom } from './conditions'

export type Grouping = 'all' | 'kind' | 'size' | 'brand' | 'month'

export interface Group {
  by: Grouping
  /** Null for those that have no kind, size or brand. */
  name: string | null
  counts: Partial<Counts>
}

/** `rows` has the columns `kind`, `size`, `brand` and `day`, and whatever the measures read. */
function countGroups(
  req: PayloadRequest,
  rows: SQL,
  measures: Partial<Record<keyof Counts, SQL>>,
): Promise<Group[]> {
  const pairs = Object.entries(measures).map(([name, measure]) => sql`${name}::text, coalesce(${measure}, 0)`)
  return query<Group & Record<string, unknown>>(
    req,
    sql`select case grouping(kind, size, folded_brand, month)
            when 7 then 'kind' when 11 then 'size' when 13 then 'brand' when 14 then 'month' else 'all' end as by,
          coalesce(kind, size::text, month, case when folded_brand is not null then min(brand) end) as name,
          json_build_object(${sql.join(pairs, sql`, `)}) as counts
        from (select *, lower(brand) as folded_brand, left(day, 7) as month from (${rows}) found) found
        group by grouping sets ((), kind, size, folded_brand, month)`,
  )
}

/** An imported valuation has totals and no lines. Lines have no brand. */
export async function countBought(req: PayloadRequest, { from, to }: Period): Promise<Group[]> {
  const groups = await countGroups(
    req,
    // The `offset` keeps the planner from reading every year's lines to join them.
    sql`select label as kind, size, null::text as brand, coalesce(settled_on, date) as day,
          coalesce(quantity, accepted_count) as quantity, coalesce(line.payout_cents, bag.payout_cents) as cents
        from valuations bag left join lateral (
          select label, size, quantity, payout_cents from valuation_lines where valuation_id = bag.id offset 0) line on true
        where status = 'aceptada'
          and (settled_on between ${from} and ${to} or (settled_on is null and date between ${from} and ${to}))`,
    { bought: sql`sum(quantity)`, boughtCents: sql`sum(cents)` },
  )
  return groups.filter(({ by }) => by !== 'brand')
}

/** A return leaves its sale on the day that the till has it, and is taken off on its own. An undone sale never was. */
export function countSold(req: PayloadRequest, { from, to }: Period): Promise<Group[]> {
  return countGroups(
    req,
    sql`select kind, size, brand, sold_on as day, 1 as sign, sold_cents::int as cents, cost_cents::int as cost,
          sold_on::date - on_sale_on::date as days
        from garments where sold_on between ${from} and ${to}
        union all
        select kind, size, brand, day, sign, refund_cents::int, cost_cents::int, null
        from ${returnsFrom(from)} returns join garments on garments.id = garment_id
          cross join lateral (values (bought_on, 1), (returned_on, -1)) turn (day, sign)
        where day between ${from} and ${to}`,
    {
      sold: sql`sum(sign)`,
      takingsCents: sql`sum(sign * cents)`,
      returned: sql`count(*) filter (where sign < 0)`,
      refundedCents: sql`sum(cents) filter (where sign < 0)`,
      costed: sql`sum(sign) filter (where cost is not null)`,
      costedTakingsCents: sql`sum(sign * cents) filter (where cost is not null)`,
      soldCostCents: sql`sum(sign * cost)`,
      timed: sql`count(days)`,
      medianDays: sql`percentile_cont(0.5) within group (order by days)`,
    },
  )
}

export function countPutOnSale(req: PayloadRequest, { from, to }: Period): Promise<Group[]> {
  return countGroups(
    req,
    sql`select kind, size, brand, on_sale_on as day, sold_on from garments
        where on_sale_on between ${from} and ${to} and ${IS_THE_SHOPS}`,
    { putOnSale: sql`count(*)`, soldSince: sql`count(sold_on)` },
  )
}

export async function countLeft(req: PayloadRequest, day: Day): Promise<Group[]> {
  const groups = await countGroups(
    req,
    sql`select kind, size, brand, null::text as day, cost_cents from garments where ${inStockOn(day)}`,
    {
      left: sql`count(*)`,
      leftUncosted: sql`count(*) - count(cost_cents)`,
      leftCostCents: sql`sum(cost_cents)`,
    },
  )
  return groups.filter(({ by }) => by !== 'month')
}

/** The counts of each name, from several queries, which may each have met another spelling of a brand. */
export function byName(groups: Group[], by: Grouping): Map<string | null, Partial<Counts>> {
  const named = new Map<string | null, Partial<Counts>>()
  const spellings = new Map<string | undefined, string | null>()
  for (const { name: met, counts } of groups.filter((group) => group.by === by)) {
    const key = by === 'brand' ? met?.toLowerCase() : (met ?? undefined)
    const name = spellings.get(key) ?? met
    spellings.set(key, name)
    named.set(name, { ...named.get(name), ...counts })
  }
  return named
}

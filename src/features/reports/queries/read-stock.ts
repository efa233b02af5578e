import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { AGES, type Counts, stockCentsOf } from '@/domain/reports/figures'
import { query, sql } from '@/platform/database/query'

import { inStockOn } from './conditions'

type Left = Pick<Counts, 'left' | 'leftUncosted' | 'leftCostCents'>

export interface StockRow extends Left {
  name: string
  stockCents: number | null
}

export interface Stock {
  day: Day
  total: StockRow
  ages: StockRow[]
}

/** What the shop had at the end of a day, at cost, and for how long it had been on sale. */
export async function readStock(req: PayloadRequest, day: Day): Promise<Stock> {
  const found = await query<Left & { age: number | null }>(
    req,
    sql`select age, count(*)::int as "left", (count(*) - count(cost_cents))::int as "leftUncosted",
          coalesce(sum(cost_cents), 0)::float8 as "leftCostCents"
        from (select cost_cents,
                width_bucket(${day}::date - on_sale_on::date, ${sql.param(AGES.map(({ days }) => days))}::int[]) - 1 as age
              from garments where ${inStockOn(day)}) stock
        group by rollup (age)`,
  )
  function row(name: string, nth: number | null): StockRow {
    const { left = 0, leftUncosted = 0, leftCostCents = 0 } = found.find(({ age }) => age === nth) ?? {}
    const counts = { left, leftUncosted, leftCostCents }
    return { name, ...counts, stockCents: stockCentsOf(counts) }
  }
  return { day, total: row('Total', null), ages: AGES.map(({ name }, nth) => row(name, nth)) }
}

import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

/** Enough to see the pattern of a fault that is everywhere. */
export const SHOWN = 20

export interface Faults {
  count: number
  /** The first few, in Spanish. */
  shown: string[]
}

export interface BookRule {
  /** What holds when the books are right. */
  title: string
  find: (req: PayloadRequest) => Promise<Faults>
}

/** A rule that is one query for the rows that break it, in the order of their first column. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it names the query's columns
export function sqlRule<Row>(title: string, faults: SQL, describe: (row: Row) => string): BookRule {
  return {
    title,
    async find(req) {
      // As JSON, so that amounts arrive as numbers.
      const rows = await query<{ fault: Row; count: number }>(
        req,
        sql`select to_json(faulty) as fault, count(*) over ()::int as count
            from (${faults}) faulty order by faulty limit ${SHOWN}`,
      )
      return { count: rows[0]?.count ?? 0, shown: rows.map(({ fault }) => describe(fault)) }
    },
  }
}

export function valuation(number: number): string {
  return `Valoración ${String(number)}`
}

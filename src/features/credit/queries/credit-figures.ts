import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import type { Period } from '@/domain/payments/period'
import { query, sql } from '@/platform/database/query'

import { LEDGER } from './movements'

/** In cents: opening + issued − spent + adjusted = outstanding. An undoing counts on its own day. */
export type CreditFigures = Record<
  'opening' | 'issued' | 'bonuses' | 'spent' | 'adjusted' | 'outstanding',
  number
>

/** Null for a shop that had no ledger by the period's last day. `bonuses` are a part of `issued`. */
export async function readCreditFigures(
  req: PayloadRequest,
  { from, to }: Period,
): Promise<CreditFigures | null> {
  const within = (kind: string): SQL =>
    sql`filter (where e.date >= ${from} and coalesce(original.kind, e.kind) = ${kind})`
  const [figures] = await query<CreditFigures>(
    req,
    sql`select coalesce(sum(e.amount_cents) filter (where e.date < ${from}), 0)::float8 as opening,
          coalesce(sum(e.amount_cents) ${within('emitido')}, 0)::float8 as issued,
          coalesce(sum(sign(e.amount_cents) * p.bonus_cents) ${within('emitido')}, 0)::float8 as bonuses,
          coalesce(sum(-e.amount_cents) ${within('gastado')}, 0)::float8 as spent,
          coalesce(sum(e.amount_cents) ${within('ajuste')}, 0)::float8 as adjusted,
          sum(e.amount_cents)::float8 as outstanding
        from ${LEDGER} where e.date <= ${to} having count(*) > 0`,
  )
  return figures ?? null
}

import type { PayloadRequest } from 'payload'

import { foldQuery } from '@/domain/search'
import { query, sql } from '@/platform/database/query'

export interface Holder {
  id: number
  name: string
  code: string
  phone: string | null
  balanceCents: number
}

export const HOLDERS_SHOWN = 10

/**
 * The clients that match, those with most to spend first. Without a search, those whose credit moved last, so that
 * one who has just spent it all stays in view.
 */
export function findHolders(req: PayloadRequest, search: string): Promise<Holder[]> {
  const folded = foldQuery(search)
  const words = folded.split(' ').map((word) => sql`search like ${`%${word}%`}`)
  const which = folded
    ? sql`${sql.join(words, sql` and `)} order by "balanceCents" desc, name`
    : sql`latest is not null order by latest desc`
  return query<Holder & Record<string, unknown>>(
    req,
    sql`select id, name, code, phone, coalesce(balance, 0)::float8 as "balanceCents"
        from clients left join (
          select client_id, sum(amount_cents) as balance, max(id) as latest from credit_entries group by client_id
        ) ledger on client_id = clients.id
        where erased_on is null and ${which} limit ${HOLDERS_SHOWN}`,
  )
}

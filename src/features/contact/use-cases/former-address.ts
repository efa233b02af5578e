import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'
import type { Actor } from '@/shop/actor'
import type { Merge } from '@/shop/personal-data'

/**
 * Once a client gives up an address, nothing else would tell that the messages from it are theirs. Not for an
 * address that staff correct, which may have been a stranger's, nor for one that another account has proved.
 */
export async function keepMessagesWith(req: PayloadRequest, client: number, address: string): Promise<void> {
  await query(
    req,
    sql`update messages set client_id = ${client} where email = ${address} and client_id is null
        and not exists (
          select from users where email = ${address} and confirmed_at is not null
            and id is distinct from (select account_id from clients where id = ${client}))`,
  )
}

export async function keepMessagesOfBoth(
  { req }: Actor,
  { survivor, duplicate, data }: Merge,
): Promise<void> {
  if (duplicate.email) await keepMessagesWith(req, survivor.id, duplicate.email)
  if (survivor.email && data.email) await keepMessagesWith(req, survivor.id, survivor.email)
}

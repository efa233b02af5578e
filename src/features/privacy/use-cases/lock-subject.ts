import type { PayloadRequest } from 'payload'

import { lockRow, query, sql } from '@/platform/database/query'
import { lockClients } from '@/shop/lock-clients'
import type { Subject } from '@/shop/personal-data'

import { findSubject, type Whose } from '../queries/subject'

/** Accounts before the client: the order in which everything else locks them. */
export async function lockSubject(req: PayloadRequest, whose: Whose): Promise<Subject> {
  if ('account' in whose) await lockRow(req, 'users', whose.account)
  const { client } = await findSubject(req, whose)
  if (client) {
    await query(
      req,
      sql`select 1 from users where id = (select account_id from clients where id = ${client.id})
            or (email = ${client.email ?? null} and confirmed_at is null) order by id for no key update`,
    )
    await lockClients(req, [client.id])
  }
  const locked = await findSubject(req, whose)
  // A merge has meanwhile given the account another client.
  return locked.client?.id === client?.id ? locked : lockSubject(req, whose)
}

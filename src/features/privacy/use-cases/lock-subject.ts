import type { PayloadRequest } from 'payload'

import { lockRow, query, sql } from '@/platform/database/query'

import { findSubject, type Subject, type Whose } from '../queries/subject'

/**
 * Accounts, then valuations, then the client: the order in which everything else locks them. The client's
 * lock is the strongest there is, the only one that also holds back a new valuation's foreign key.
 */
export async function lockSubject(req: PayloadRequest, whose: Whose): Promise<Subject> {
  if ('account' in whose) await lockRow(req, 'users', whose.account)
  const { client } = await findSubject(req, whose)
  if (client) {
    await query(
      req,
      sql`select 1 from users where id = (select account_id from clients where id = ${client.id})
            or (email = ${client.email ?? null} and confirmed_at is null) order by id for no key update`,
    )
    const lockValuations = sql`select 1 from valuations where client_id = ${client.id} order by id for no key update`
    await query(req, lockValuations)
    await query(req, sql`select 1 from clients where id = ${client.id} for update`)
    // Any that arrived between the two.
    await query(req, lockValuations)
  }
  const locked = await findSubject(req, whose)
  // A merge has meanwhile given the account another client.
  return locked.client?.id === client?.id ? locked : lockSubject(req, whose)
}

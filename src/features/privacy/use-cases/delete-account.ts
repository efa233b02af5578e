import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

import { unsign } from './unsign'

/** Its sessions, links and mail go with it by their foreign keys. */
export async function deleteAccount(req: PayloadRequest, id: number): Promise<void> {
  await unsign(req, id)
  // Payload looks for the preferences only after the account, and with it what tied them to it, has gone.
  await query(
    req,
    sql`delete from payload_preferences where id in (select parent_id from payload_preferences_rels where users_id = ${id})`,
  )
  await query(req, sql`delete from users where id = ${id}`)
}

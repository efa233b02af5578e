import type { PayloadRequest } from 'payload'

import { BY_FAMILY } from '@/domain/valuation/labels'
import { FAMILY_CHANNELS } from '@/domain/valuation/state'
import { query, sql } from '@/platform/database/query'

const FORMER_STAFF = 'Personal de la tienda'

/** History keeps the name under which someone acted, and a former member of staff also signed payments and batches. */
async function unsign(req: PayloadRequest, account: number): Promise<void> {
  const names = await query<{ who: string }>(
    req,
    sql`select distinct who from valuation_events
        where user_id = ${account} and (channel is null or channel not in ${FAMILY_CHANNELS})`,
  )
  const signatures = [
    ['payments', 'marked_by'],
    ['payments', 'voided_by'],
    ['bank_batches', 'made_by'],
    ['bank_batches', 'closed_by'],
  ] as const
  for (const { who } of names) {
    // An import names who ran it in its detail.
    await query(
      req,
      sql`update valuation_events set detail = replace(detail, ${`, por ${who}`}, '') where strpos(detail, ${`, por ${who}`}) > 0`,
    )
    for (const [table, name] of signatures) {
      const column = sql.identifier(name)
      await query(
        req,
        sql`update ${sql.identifier(table)} set ${column} = ${FORMER_STAFF} where ${column} = ${who}`,
      )
    }
  }
  // Also on a valuation that has since gone to another client.
  await query(
    req,
    sql`update valuation_events set detail = null where user_id = ${account} and kind = 'giveAccount' and channel = 'web'`,
  )
  await query(
    req,
    sql`update valuation_events set who = case when channel in ${FAMILY_CHANNELS} then ${BY_FAMILY} else ${FORMER_STAFF} end
        where user_id = ${account}`,
  )
}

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

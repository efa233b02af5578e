import type { PayloadRequest } from 'payload'

import { BY_FAMILY, BY_IMPORT } from '@/domain/valuation/names'
import { FAMILY_CHANNELS } from '@/domain/valuation/state'
import { query, sql } from '@/platform/database/query'
import { BY_SHOP } from '@/shop/actor'

const FORMER_STAFF = 'Personal de la tienda'

/** Each has the signer's account beside it, in `<column>_user_id`. */
const SIGNATURES = [
  ['payments', 'marked_by'],
  ['payments', 'voided_by'],
  ['bank_batches', 'made_by'],
  ['bank_batches', 'closed_by'],
] as const

/**
 * Older rows hold a name and no account. They are taken to be this account's only by a name under which it worked
 * as staff, and which no other account has worked under or, being staff, goes by.
 */
async function namesOfItsOwn(req: PayloadRequest, account: number): Promise<string[]> {
  const asStaff = sql`(channel is null or channel not in ${FAMILY_CHANNELS})`
  const used = await query<{ who: string }>(
    req,
    sql`select distinct who from valuation_events
        where user_id = ${account} and ${asStaff} and who not in (${BY_IMPORT}, ${BY_SHOP})`,
  )
  if (used.length === 0) return []
  const others = await query<{ who: string }>(
    req,
    sql`select who from valuation_events where user_id <> ${account} and ${asStaff}
        union select concat_ws(' ', first_name, last_name) from users where role = 'admin' and id <> ${account}`,
  )
  return used.map(({ who }) => who).filter((name) => !others.some(({ who }) => who === name))
}

/** Takes an account's name off the history, and off the payments and batches that it signed as staff. */
export async function unsign(req: PayloadRequest, account: number): Promise<void> {
  const names = sql.param(await namesOfItsOwn(req, account))
  for (const [table, name] of SIGNATURES) {
    const [column, signer] = [sql.identifier(name), sql.identifier(`${name}_user_id`)]
    await query(
      req,
      sql`update ${sql.identifier(table)} set ${column} = ${FORMER_STAFF}
          where ${signer} = ${account} or (${signer} is null and ${column} = any(${names}))`,
    )
  }
  // An import names who ran it at the end of its detail.
  await query(
    req,
    sql`update valuation_events set detail = split_part(detail, ', por ', 1)
        where who = ${BY_IMPORT}
          and (user_id = ${account} or (user_id is null and substring(detail from ', por (.*)') = any(${names})))`,
  )
  // Also on a valuation that has since gone to another client.
  await query(
    req,
    sql`update valuation_events set detail = null where user_id = ${account} and kind = 'giveAccount' and channel = 'web'`,
  )
  await query(
    req,
    sql`update valuation_events set who = case when channel in ${FAMILY_CHANNELS} then ${BY_FAMILY} else ${FORMER_STAFF} end
        where user_id = ${account} and who <> ${BY_IMPORT}`,
  )
}

// Plain SQL, past the lifecycle and the hooks, which refuse to change anything of an erased client.
import type { PayloadRequest } from 'payload'

import { FORMER_STAFF } from '@/domain/privacy'
import { BY_FAMILY, BY_IMPORT, type HistoryKind } from '@/domain/valuation/names'
import { FAMILY_CHANNELS } from '@/domain/valuation/state'
import type { Client } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { BY_SHOP } from '@/shop/actor'
import type { Signer } from '@/shop/personal-data'

/** The details that hold only counts, amounts and fixed words. Any other kind, a new one too, loses its detail. */
const IMPERSONAL_DETAILS: HistoryKind[] = [
  'receive',
  'addLine',
  'editLine',
  'deleteLine',
  'describeLine',
  'makeProduct',
  'explain',
  'send',
  'accept',
  'reject',
  'chooseMethod',
  'pay',
  'payInBatch',
  'payInCredit',
  'undoPayment',
  'returnTransfer',
  'chooseLeftovers',
  'handBack',
  'recycle',
]

/** Leaves their garments, dates and amounts. All of them must be closed. */
export async function anonymiseValuations(
  req: PayloadRequest,
  { id, code, formerCodes }: Client,
): Promise<void> {
  await query(
    req,
    sql`update valuation_events set
          detail = case when kind::text = any(${sql.param(IMPERSONAL_DETAILS)}) then detail end,
          who = case when channel in ${FAMILY_CHANNELS} then ${BY_FAMILY} else who end
        where valuation_id in (select id from valuations where client_id = ${id})`,
  )
  // A merge names the duplicate, also on a valuation that has since gone to another client.
  const endings = [code, ...(formerCodes?.split(' ') ?? [])].map((each) => `%) a ${each ?? ''}`)
  await query(
    req,
    sql`update valuation_events set detail = null where kind = 'merge' and detail like any(${sql.param(endings)})`,
  )
  await query(
    req,
    sql`update valuations set
          erased = true, notes = null, message = null, iban = null, account_holder = null, untold = false, remind_on = null,
          link_token = replace(gen_random_uuid()::text, '-', '')
        where client_id = ${id}`,
  )
}

/**
 * Older rows hold a name and no account. They are taken to be this account's only by a name under which it worked
 * as staff, and which no other account has worked under or, being staff, goes by.
 */
export async function namesOfItsOwn(req: PayloadRequest, account: number): Promise<string[]> {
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
        union select concat_ws(' ', first_name, last_name) from users where role <> 'customer' and id <> ${account}`,
  )
  return used.map(({ who }) => who).filter((name) => !others.some(({ who }) => who === name))
}

export async function unsignHistory(req: PayloadRequest, { id: account, names }: Signer): Promise<void> {
  // An import names who ran it at the end of its detail.
  await query(
    req,
    sql`update valuation_events set detail = split_part(detail, ', por ', 1)
        where who = ${BY_IMPORT}
          and (user_id = ${account} or (user_id is null and substring(detail from ', por (.*)') = any(${sql.param(names)})))`,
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

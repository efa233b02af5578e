import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest, Where } from 'payload'

import { SENT } from '@/domain/valuation/state'
import { requireStaff } from '@/platform/auth/guards'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'

import { queueDelivery } from './queue-mail'
import { UNREADABLE } from './send-mail'

export const MAIL_PATH = '/admin/ajustes/correo'

/** Given up on, or still being tried after failing twice. */
export const TROUBLED: Where = {
  or: [
    { status: { equals: 'failed' } },
    { status: { equals: 'queued' }, attempts: { greater_than_equal: 2 } },
  ],
}

async function dropWaitingJobs(req: PayloadRequest, mail: number): Promise<void> {
  await query(
    req,
    sql`delete from payload_jobs where task_slug = 'sendMail' and (input ->> 'mail')::int = ${mail} and not processing`,
  )
}

/** Tries a message again now, with all its attempts ahead of it. */
export function retryMail(outer: PayloadRequest, id: number): Promise<void> {
  requireStaff(outer)
  return inTransaction(outer, async (req) => {
    const unsent = await query(
      req,
      sql`update mails set status = 'queued', attempts = 0 where id = ${id} and status in ('queued', 'failed') returning id`,
    )
    if (unsent.length === 0) return
    await dropWaitingJobs(req, id)
    await queueDelivery(req, id)
  })
}

/**
 * Puts a bag back in «Por avisar» when one of these messages was to tell its result, that result still
 * stands, and history shows no other way in which the family can have heard of it.
 */
export async function markUntold(req: PayloadRequest, whichMails: SQL): Promise<void> {
  await query(
    req,
    sql`update valuations set untold = true
        where status in (${SENT}, 'rechazada') and not closed
          and (id, offer_version, client_id) in (
            select valuation_id, tells_version, client_id from mails where status <> 'sent' and ${whichMails})
          and (select kind from valuation_events
               where valuation_id = valuations.id
                 and kind in ('send', 'closeEmpty', 'openWhatsApp', 'markTold', 'chooseLeftovers', 'handBack')
               order by id desc limit 1) in ('send', 'closeEmpty')`,
  )
}

/** After a change of secret, shows staff at once what can no longer be sent. It gives how many there are. */
export async function failUnsentMail(req: PayloadRequest): Promise<number> {
  const unsent = await query(
    req,
    sql`update mails set status = 'failed', last_error = ${UNREADABLE} where status in ('queued', 'failed') returning id`,
  )
  return unsent.length
}

/** For a message that can never arrive, such as one to a mistyped address. */
export function discardMail(outer: PayloadRequest, id: number): Promise<void> {
  requireStaff(outer)
  return inTransaction(outer, async (req) => {
    await markUntold(req, sql`id = ${id}`)
    await query(req, sql`delete from mails where id = ${id} and status <> 'sent'`)
    await dropWaitingJobs(req, id)
  })
}

import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest, Where } from 'payload'

import { dayOf } from '@/domain/days'
import { RESULTS } from '@/domain/mail/news'
import type { Mail } from '@/payload-types'
import { requirePermission } from '@/platform/auth/guards'
import { lockRow, query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'

import { standingValuation } from '../queries/stale-mail'
import { UNREADABLE } from './deliver'
import { queueDelivery } from './queue-mail'

export const MAIL_PATH = '/admin/ajustes/correo'

/** Given up on, or still being tried after failing twice. */
export const TROUBLED: Where = {
  or: [
    { status: { equals: 'failed' } },
    { status: { equals: 'queued' }, attempts: { greater_than_equal: 2 } },
  ],
}

const UNSENT = sql`status in ('queued', 'failed')`
const REMINDERS: Mail['kind'][] = ['answerReminder', 'collectReminder']

async function dropWaitingJobs(req: PayloadRequest, mail: number): Promise<void> {
  await query(
    req,
    sql`delete from payload_jobs where task_slug = 'sendMail' and (input ->> 'mail')::int = ${mail} and not processing`,
  )
}

function retry(outer: PayloadRequest, which: SQL): Promise<void> {
  requirePermission(outer, 'configure')
  return inTransaction(outer, async (req) => {
    const unsent = await query<{ id: number }>(
      req,
      sql`update mails set status = 'queued', attempts = 0 where ${UNSENT} and ${which} returning id`,
    )
    for (const { id } of unsent) {
      await dropWaitingJobs(req, id)
      await queueDelivery(req, id)
    }
  })
}

/** Tries a message again now, with all its attempts ahead of it. */
export function retryMail(req: PayloadRequest, id: number): Promise<void> {
  return retry(req, sql`id = ${id}`)
}

/** A wrong password or sender fails every message for good, and mending it should take one press. */
export function retryAllMail(req: PayloadRequest): Promise<void> {
  return retry(req, sql`true`)
}

/** Puts a bag back in «Por avisar» when one of these messages was to give a result or a reminder that still stands. */
export function markUntold(outer: PayloadRequest, whichMails: SQL): Promise<void> {
  return inTransaction(outer, async (req) => {
    const mails = await query<
      Pick<Mail, 'client' | 'kind' | 'tellsVersion' | 'createdAt'> & { valuation: number }
    >(
      req,
      sql`select valuation_id as valuation, client_id as client, kind, tells_version::int as "tellsVersion",
            created_at as "createdAt"
          from mails
          where ${UNSENT} and kind in ${[...RESULTS, ...REMINDERS]} and valuation_id is not null and ${whichMails}
          order by valuation_id`,
    )
    for (const mail of mails) {
      await lockRow(req, 'valuations', mail.valuation)
      if (!(await standingValuation(req, mail))) continue
      const untold = REMINDERS.includes(mail.kind)
        ? sql`remind_on = coalesce(remind_on, ${dayOf(new Date(mail.createdAt))})`
        : sql`untold = true`
      await query(req, sql`update valuations set ${untold}, updated_at = now() where id = ${mail.valuation}`)
    }
  })
}

/** After a change of secret, shows staff at once what can no longer be sent. It gives how many there are. */
export async function failUnsentMail(req: PayloadRequest): Promise<number> {
  const unsent = await query(
    req,
    sql`update mails set status = 'failed', last_error = ${UNREADABLE} where ${UNSENT} and kind is null returning id`,
  )
  return unsent.length
}

/** For a message that can never arrive, such as one to a mistyped address. */
export function discardMail(outer: PayloadRequest, id: number): Promise<void> {
  requirePermission(outer, 'configure')
  return inTransaction(outer, async (req) => {
    await markUntold(req, sql`id = ${id}`)
    await query(req, sql`delete from mails where id = ${id} and ${UNSENT}`)
    await dropWaitingJobs(req, id)
  })
}

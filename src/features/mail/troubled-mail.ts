import type { PayloadRequest, Where } from 'payload'

import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { requireStaff } from '@/platform/guards'

import { queueDelivery } from './queue-mail'

export const MAIL_PATH = '/admin/ajustes/correo'

/** Given up on, or still being tried after failing twice. */
export const TROUBLED: Where = {
  or: [
    { status: { equals: 'failed' } },
    { status: { equals: 'queued' }, attempts: { greater_than_equal: 2 } },
  ],
}

export async function countTroubledMail(req: PayloadRequest): Promise<number> {
  return (await req.payload.count({ collection: 'mails', where: TROUBLED, overrideAccess: false, req }))
    .totalDocs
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

/** For a message that can never arrive, such as one to a mistyped address. */
export function discardMail(outer: PayloadRequest, id: number): Promise<void> {
  requireStaff(outer)
  return inTransaction(outer, async (req) => {
    await query(req, sql`delete from mails where id = ${id} and status <> 'sent'`)
    await dropWaitingJobs(req, id)
  })
}

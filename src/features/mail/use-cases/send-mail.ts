import type { NodemailerError } from 'nodemailer'
import type { PayloadRequest, TaskConfig } from 'payload'

import type { Mail } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'

import { hasDeadLink } from '../queries/stale-mail'
import { deliver, describeFailure } from './deliver'
import { markUntold } from './troubled-mail'

/** With waits that double from 5 seconds, the last try comes about 11 hours after the first. */
export const MAX_ATTEMPTS = 14
const FIRST_WAIT_MS = 5_000

/** Gives a message as it should leave now, or null if it no longer should. */
export type Refresh = (req: PayloadRequest, mail: Mail) => Promise<Mail | null>

// These write in SQL, because staff may discard or replace a message while the server is being asked.

async function noteSent(req: PayloadRequest, { id }: Mail): Promise<void> {
  await query(
    req,
    sql`update mails set status = 'sent', attempts = attempts + 1, content = null, last_error = null, updated_at = now()
        where id = ${id}`,
  )
}

/** It says whether the message is worth another try. */
async function noteFailure(req: PayloadRequest, mail: Mail, error: NodemailerError): Promise<boolean> {
  const attempts = mail.attempts + 1
  const again = !error.permanent && attempts < MAX_ATTEMPTS
  req.payload.logger.warn({ mail: mail.id, attempts, code: error.code }, 'Mail could not be sent')
  await query(
    req,
    sql`update mails set status = ${again ? 'queued' : 'failed'}, attempts = ${attempts},
          last_error = ${describeFailure(error)}, updated_at = now()
        where id = ${mail.id} and status = 'queued'`,
  )
  return again
}

async function drop(req: PayloadRequest, { id }: Mail): Promise<void> {
  await markUntold(req, sql`id = ${id}`)
  await query(
    req,
    sql`update mails set status = 'expired', content = null, updated_at = now() where id = ${id}`,
  )
}

/** Sends a message, drops it or gives it up. It throws for a failure that may pass. */
async function settle(req: PayloadRequest, queued: Mail, refresh: Refresh): Promise<void> {
  const mail = (await hasDeadLink(req, queued)) ? null : await refresh(req, queued)
  if (!mail) return drop(req, queued)
  await query(
    req,
    sql`update mails set "to" = ${mail.to}, subject = ${mail.subject}, sample = ${mail.sample} where id = ${mail.id}`,
  )
  try {
    await deliver(req.payload, mail)
  } catch (error) {
    if (!(error as NodemailerError).permanent) throw error
    await noteFailure(req, mail, error as NodemailerError)
    return
  }
  await noteSent(req, mail)
}

/** The oldest of a family's messages that still waits ahead of this one. */
async function firstAhead(req: PayloadRequest, { id, client }: Mail): Promise<Mail | undefined> {
  if (!client) return undefined
  const where = { client: { equals: idOf(client) }, status: { equals: 'queued' }, id: { less_than: id } }
  const { docs } = await req.payload.find({
    collection: 'mails',
    where,
    sort: 'id',
    limit: 1,
    pagination: false,
    req,
  })
  return docs[0]
}

/**
 * Sends a message after those that its family is still owed, which so need not sit out their own waits. If one of
 * them cannot leave yet, it is this message that has used a try. It throws when Payload should try again later.
 */
async function sendMail(req: PayloadRequest, id: number, refresh: Refresh): Promise<void> {
  for (;;) {
    const mail = await req.payload.findByID({ collection: 'mails', id, disableErrors: true, req })
    if (mail?.status !== 'queued') return
    try {
      const ahead = await firstAhead(req, mail)
      await settle(req, ahead ?? mail, refresh)
      if (!ahead) return
    } catch (error) {
      if (await noteFailure(req, mail, error as NodemailerError)) throw error
      return
    }
  }
}

export function sendMailTask(refresh: Refresh): TaskConfig<'sendMail'> {
  return {
    slug: 'sendMail',
    inputSchema: [{ name: 'mail', type: 'number', required: true }],
    retries: { attempts: MAX_ATTEMPTS, backoff: { type: 'exponential', delay: FIRST_WAIT_MS } },
    handler: async ({ input, req }) => {
      await sendMail(req, input.mail, refresh)
      return { output: {} }
    },
  }
}

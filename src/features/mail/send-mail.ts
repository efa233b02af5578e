import type { Payload, PayloadRequest, TaskConfig } from 'payload'

import type { Mail } from '@/payload-types'
import { OUTBOX_HEADER } from '@/platform/mail/files'
import { fileTransport, noReplyAddress } from '@/platform/mail/transport'
import { environment } from '@/platform/settings/environment'

import type { MailContent } from './queue-mail'

/** With waits that double from 5 seconds, the last try comes about 11 hours after the first. */
export const MAX_ATTEMPTS = 14
const FIRST_WAIT_MS = 5_000

/** A name as a mail header quotes it. Payload's adapter would flatten `{ name, address }` without quoting. */
function sender(shopName: string): string {
  const from = environment().mailFrom ?? noReplyAddress()
  return from.includes('<') ? from : `"${shopName.replace(/["\\]/g, '\\$&').replace(/\s+/g, ' ')}" <${from}>`
}

export const UNREADABLE =
  'El texto se cifró con otro secreto de la tienda. Vuelve a poner el anterior y reintenta, o descártalo y avisa a la familia.'

function readContent(payload: Payload, content: Mail['content']): MailContent {
  try {
    return JSON.parse(payload.decrypt(content ?? '')) as MailContent
  } catch {
    throw new Error(UNREADABLE)
  }
}

async function deliver(payload: Payload, { id, to, subject, content, sample }: Mail): Promise<void> {
  const { senderName, replyTo, ...parts } = readContent(payload, content)
  const message = {
    ...parts,
    subject,
    from: sender(senderName),
    // As objects, so that nothing in an address can be read as a second one.
    to: { name: '', address: to },
    replyTo: replyTo && { name: '', address: replyTo },
    headers: { 'Auto-Submitted': 'auto-generated', [OUTBOX_HEADER]: String(id) },
  }
  // Sample families never get mail over SMTP.
  await (sample ? fileTransport().sendMail(message) : payload.sendEmail(message))
}

/** Throws when Payload should try again later. A message that is no longer queued needs nothing. */
async function sendMail(req: PayloadRequest, id: number): Promise<void> {
  const { payload } = req
  const mail = await payload.findByID({ collection: 'mails', id, disableErrors: true, req })
  if (mail?.status !== 'queued') return
  const mark = (data: Partial<Mail>): Promise<Mail> => payload.update({ collection: 'mails', id, data, req })

  if (mail.expiresAt && new Date(mail.expiresAt) < new Date()) {
    await mark({ status: 'expired', content: null })
    return
  }

  const attempts = mail.attempts + 1
  try {
    await deliver(payload, mail)
  } catch (error) {
    const lastError = (error instanceof Error ? error.message : String(error)).slice(0, 500)
    payload.logger.warn(
      { mail: id, attempts, code: (error as NodeJS.ErrnoException).code },
      'Mail could not be sent',
    )
    await mark({ attempts, lastError, status: attempts < MAX_ATTEMPTS ? 'queued' : 'failed' })
    if (attempts < MAX_ATTEMPTS) throw error
    return
  }
  await mark({ attempts, status: 'sent', content: null, lastError: null })
}

export const sendMailTask: TaskConfig<'sendMail'> = {
  slug: 'sendMail',
  inputSchema: [{ name: 'mail', type: 'number', required: true }],
  retries: { attempts: MAX_ATTEMPTS, backoff: { type: 'exponential', delay: FIRST_WAIT_MS } },
  handler: async ({ input, req }) => {
    await sendMail(req, input.mail)
    return { output: {} }
  },
}

import { randomUUID } from 'node:crypto'

import type { PayloadRequest } from 'payload'

import type { Mail } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { afterCommit } from '@/platform/database/transaction'
import { wakeJobRunner } from '@/platform/runtime/jobs'
import { environment } from '@/platform/settings/environment'

import { type Letter, letterHtml, letterText } from './letter'

export interface MailContent {
  html: string
  text: string
  senderName: string
  replyTo?: string
  /** The same on every try, so that a message sent twice across a crash shows once. */
  messageId: string
}

interface Options {
  /** The shop's own address unless given. */
  replyTo?: string
  expiresAt?: string
  about?: Pick<Mail, 'client' | 'account' | 'message' | 'valuation' | 'tellsVersion'>
}

/** For work that replays the past, such as sample data: nothing done with this request sends mail. */
export function withoutMail(req: PayloadRequest): PayloadRequest {
  return { ...req, context: { ...req.context, withoutMail: true } }
}

async function isSampleAddress(req: PayloadRequest, to: string): Promise<boolean> {
  const owners = await query(
    req,
    sql`select 1 from clients where sample and email = ${to} union all select 1 from users where sample and email = ${to}`,
  )
  return owners.length > 0
}

export async function queueDelivery(req: PayloadRequest, mail: number): Promise<void> {
  await req.payload.jobs.queue({ task: 'sendMail', input: { mail }, req })
  await afterCommit(req, wakeJobRunner)
}

/**
 * Puts a message in the outbox, in the transaction of the change that it reports: both are stored or
 * neither is. The mail server is not asked until later, so it can neither block nor undo that change.
 */
export async function queueMail(
  req: PayloadRequest,
  to: string,
  letter: Letter,
  options: Options = {},
): Promise<void> {
  if (req.context.withoutMail) return
  const { payload } = req
  const shop = await payload.findGlobal({ slug: 'shop', req })
  const subject = letter.subject.replace(/\s+/g, ' ')
  const content: MailContent = {
    html: letterHtml({ ...letter, subject }, shop),
    text: letterText(letter, shop),
    senderName: shop.name,
    replyTo: options.replyTo ?? shop.email ?? undefined,
    messageId: `<${randomUUID()}@${new URL(environment().siteUrl).hostname}>`,
  }

  const { id } = await payload.create({
    collection: 'mails',
    data: {
      ...options.about,
      to,
      subject,
      content: payload.encrypt(JSON.stringify(content)),
      status: 'queued',
      attempts: 0,
      expiresAt: options.expiresAt,
      sample: await isSampleAddress(req, to),
    },
    req,
  })
  await queueDelivery(req, id)
}

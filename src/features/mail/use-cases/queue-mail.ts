import type { PayloadRequest } from 'payload'

import type { Mail } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'
import { afterCommit } from '@/platform/database/transaction'
import { wakeJobRunner } from '@/platform/runtime/jobs'

import { type Letter, letterHtml, letterText } from '../letter'
import { isPracticeMail } from '../queries/practice-mail'

export interface MailContent {
  html: string
  text: string
  senderName: string
  replyTo?: string
}

interface Options {
  /** The shop's own address unless given. */
  replyTo?: string
  expiresAt?: string
  about?: Pick<Mail, 'client' | 'account' | 'message' | 'valuation' | 'kind' | 'tellsVersion'>
}

/** For work that replays the past, such as sample data: nothing done with this request sends mail. */
export function withoutMail(req: PayloadRequest): PayloadRequest {
  return { ...req, context: { ...req.context, withoutMail: true } }
}

export async function queueDelivery(req: PayloadRequest, mail: number): Promise<void> {
  await req.payload.jobs.queue({ task: 'sendMail', input: { mail }, req })
  await afterCommit(req, wakeJobRunner)
}

export async function sealLetter(
  req: PayloadRequest,
  letter: Letter,
  replyTo?: string,
): Promise<Pick<Mail, 'subject' | 'content'>> {
  const shop = await req.payload.findGlobal({ slug: 'shop', depth: 1, req })
  const subject = letter.subject.replace(/\s+/g, ' ')
  const content: MailContent = {
    html: letterHtml({ ...letter, subject }, shop),
    text: letterText(letter, shop),
    senderName: shop.name,
    replyTo: replyTo ?? shop.email ?? undefined,
  }
  return { subject, content: req.payload.encrypt(JSON.stringify(content)) }
}

/** A valuation's news is told once, by the latest message of its kind. */
async function dropEarlier(req: PayloadRequest, { valuation, kind }: Options['about'] = {}): Promise<void> {
  if (!valuation || !kind) return
  await query(
    req,
    sql`update mails set status = 'expired', content = null
        where valuation_id = ${idOf(valuation)} and kind = ${kind} and status in ('queued', 'failed')`,
  )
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
  const { subject, content } = await sealLetter(req, letter, options.replyTo)
  await dropEarlier(req, options.about)
  const { id } = await req.payload.create({
    collection: 'mails',
    data: {
      ...options.about,
      to,
      subject,
      content: options.about?.kind ? null : content,
      status: 'queued',
      attempts: 0,
      expiresAt: options.expiresAt,
      sample: await isPracticeMail(req, to, options.about),
    },
    req,
  })
  await queueDelivery(req, id)
}

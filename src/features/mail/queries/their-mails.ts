import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import type { Locale } from '@/domain/locale'
import type { Mail } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { type Entries, instant } from '@/shop/entries'
import type { Subject } from '@/shop/personal-data'

import { downloadTexts } from '../texts/download'

/** A condition on `mails`. What the shop was told of a contact message goes with that message instead. */
export function theirMails({ client, account, addresses }: Subject): SQL {
  return sql`(message_id is null and (
    client_id = ${client?.id ?? null} or account_id = ${account?.id ?? null} or "to" = any(${sql.param(addresses)})))`
}

/** The outbox keeps no text of a message once it is sent. Practice mail was never written to anyone. */
export async function mailEntries(req: PayloadRequest, subject: Subject, locale: Locale): Promise<Entries[]> {
  const says = downloadTexts[locale]
  const mails = await query<Pick<Mail, 'createdAt' | 'to' | 'subject' | 'status'>>(
    req,
    sql`select to_json(created_at) as "createdAt", "to", subject, status from mails where ${theirMails(subject)} and not sample order by id`,
  )
  return mails.map((mail) => ({
    [says.date]: instant(mail.createdAt),
    [says.to]: mail.to,
    [says.subject]: mail.subject,
    [says.status]: mail.status === 'sent' ? says.sent : says.unsent,
  }))
}

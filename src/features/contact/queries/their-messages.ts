import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import type { Locale } from '@/domain/locale'
import { query, sql } from '@/platform/database/query'
import { type Entries, instant } from '@/shop/entries'
import type { Subject } from '@/shop/personal-data'

import { downloadTexts } from '../texts/download'

/** A condition on `messages`. Not by phone: anyone can put another's on their account. */
export function theirMessages({ client, addresses }: Subject): SQL {
  return sql`(client_id = ${client?.id ?? null} or email = any(${sql.param(addresses)}))`
}

export async function messageEntries(
  req: PayloadRequest,
  subject: Subject,
  locale: Locale,
): Promise<Entries[]> {
  const says = downloadTexts[locale]
  const messages = await query<Record<'at' | 'name' | 'email' | 'phone' | 'message', string | null>>(
    req,
    sql`select to_json(created_at) as at, name, email, phone, message from messages where ${theirMessages(subject)} order by id`,
  )
  return messages.map(({ at, name, email, phone, message }) => ({
    [says.date]: instant(at),
    [says.name]: name,
    [says.email]: email,
    [says.phone]: phone,
    [says.message]: message,
  }))
}

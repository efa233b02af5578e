import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'
import { type Entries, instant } from '@/shop/entries'
import type { Subject } from '@/shop/personal-data'

/** A condition on `messages`. Not by phone: anyone can put another's on their account. */
export function theirMessages({ client, addresses }: Subject): SQL {
  return sql`(client_id = ${client?.id ?? null} or email = any(${sql.param(addresses)}))`
}

export async function messageEntries(req: PayloadRequest, subject: Subject): Promise<Entries[]> {
  const messages = await query<Record<'at' | 'name' | 'email' | 'phone' | 'message', string | null>>(
    req,
    sql`select to_json(created_at) as at, name, email, phone, message from messages where ${theirMessages(subject)} order by id`,
  )
  return messages.map(({ at, name, email, phone, message }) => ({
    Fecha: instant(at),
    Nombre: name,
    Email: email,
    Teléfono: phone,
    Mensaje: message,
  }))
}

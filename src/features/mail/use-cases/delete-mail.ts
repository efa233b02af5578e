import { readFile, rm } from 'node:fs/promises'

import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import { addDays, dayOf } from '@/domain/days'
import { KEPT } from '@/domain/privacy'
import { query, sql } from '@/platform/database/query'
import { listMailFiles, type MailFile } from '@/platform/mail/files'
import type { Subject } from '@/shop/personal-data'

import { theirMails } from '../queries/their-mails'
import { markUntold } from './troubled-mail'

export async function deleteMails(req: PayloadRequest, which: SQL): Promise<void> {
  await markUntold(req, which)
  await query(req, sql`delete from mails where ${which}`)
}

export function eraseMails(req: PayloadRequest, subject: Subject): Promise<void> {
  // A former member of staff was also told of other people's messages.
  const proven = subject.account?.confirmedAt ? subject.account.email : null
  return deleteMails(req, sql`(${theirMails(subject)} or "to" = ${proven})`)
}

async function isAddressedTo({ path }: MailFile, addresses: string[]): Promise<boolean> {
  if (addresses.length === 0) return false
  const [head = ''] = (await readFile(/* turbopackIgnore: true */ path, 'latin1')).split(/\r?\n\r?\n/, 1)
  const named = Array.from(head.matchAll(/^(?:To|Reply-To):\s*<?([^\s<>]+)/gim), ([, address]) => address)
  return addresses.some((address) => named.includes(address))
}

/**
 * Deletes the file of each message that the outbox no longer has. One whose name does not say which
 * message it is goes by its age, or for being to or from one of `addresses`.
 */
export async function sweepMail(req: PayloadRequest, now: Date, addresses: string[]): Promise<void> {
  // Its jobs too, since a mail server's complaint can quote the address.
  await query(
    req,
    sql`delete from payload_jobs
        where task_slug = 'sendMail' and not exists (select 1 from mails where id = (input ->> 'mail')::int)`,
  )
  const files = await listMailFiles()
  const ids = files.flatMap(({ mail }) => mail ?? [])
  const kept = await query<{ id: number }>(req, sql`select id from mails where id = any(${sql.param(ids)})`)
  const keptIds = new Set(kept.map(({ id }) => id))
  const oldest = addDays(dayOf(now), -KEPT.mailDays).replaceAll('-', '')

  for (const file of files) {
    const stale =
      file.mail === null
        ? file.writtenOn < oldest || (await isAddressedTo(file, addresses))
        : !keptIds.has(file.mail)
    if (stale) await rm(file.path, { force: true })
  }
}

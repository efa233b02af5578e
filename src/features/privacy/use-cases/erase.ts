import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import { deleteMails, sweepMailFiles } from '@/features/mail/use-cases/delete-mail'
import { forgetTries } from '@/platform/auth/rate-limit'
import { query, sql } from '@/platform/database/query'

import { type Subject, theirMails, theirMessages } from '../queries/subject'
import { anonymiseClient } from './anonymise-client'
import { deleteAccount } from './delete-account'

/** Every address that the shop wrote to on their behalf, for what is known by its address alone. */
async function addressesUsed(req: PayloadRequest, subject: Subject): Promise<string[]> {
  const used = await query<{ address: string }>(
    req,
    sql`select address from (
          select "to" as address from mails where ${theirMails(subject)}
          union select email from messages where ${theirMessages(subject)}) as used
        where not exists (select 1 from users where email = address and confirmed_at is not null)
          and not exists (select 1 from clients where email = address)`,
  )
  return [...subject.addresses, ...used.map(({ address }) => address)]
}

/** The subject must be locked, and have no open valuation. */
export async function erase(req: PayloadRequest, subject: Subject, now: Date): Promise<void> {
  const { client, account } = subject
  const addresses = await addressesUsed(req, subject)
  if (client) await anonymiseClient(req, client, dayOf(now))

  await query(req, sql`delete from messages where ${theirMessages(subject)}`)
  // A former member of staff was also told of other people's messages.
  const proven = account?.confirmedAt ? account.email : null
  await deleteMails(req, sql`(${theirMails(subject)} or "to" = ${proven})`)

  // Besides their own, an invitation that they never took up.
  const accounts = await query<{ id: number }>(
    req,
    sql`select id from users
        where id = ${account?.id ?? null} or (confirmed_at is null and email = any(${sql.param(subject.addresses)}))`,
  )
  for (const { id } of accounts) await deleteAccount(req, id)
  await forgetTries(req, addresses)
  // Before the commit: if that fails, the erasure is still to be done, rather than done with files left over.
  await sweepMailFiles(req, now, addresses)
}

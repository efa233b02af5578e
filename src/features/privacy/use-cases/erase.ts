import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import { FORMER_STAFF } from '@/domain/privacy'
import { forgetTries } from '@/platform/auth/rate-limit'
import { query, sql } from '@/platform/database/query'
import { declared } from '@/shop/feature'
import type { Subject } from '@/shop/personal-data'

import { anonymiseClient } from './anonymise-client'
import { eraseColumn } from './erase-column'

/** Every address that the shop wrote to on their behalf, for what is known by its address alone. */
async function addressesUsed(req: PayloadRequest, subject: Subject): Promise<string[]> {
  const selects = declared(req, 'addressesUsed').map((select) => select(subject))
  const used = await query<{ address: string }>(
    req,
    sql`select address from (${sql.join(selects, sql` union `)}) as used (address)
        where not exists (select 1 from users where email = used.address and confirmed_at is not null)
          and not exists (select 1 from clients where email = used.address)`,
  )
  return [...subject.addresses, ...used.map(({ address }) => address)]
}

async function deleteAccount(req: PayloadRequest, id: number): Promise<void> {
  const names: string[] = []
  for (const signedAs of declared(req, 'signedAs')) names.push(...(await signedAs(req, id)))
  for (const { table, column, onErase } of declared(req, 'accountColumns').flat()) {
    if (typeof onErase === 'object') {
      const [signer, name] = [sql.identifier(column), sql.identifier(onErase.signature)]
      await query(
        req,
        sql`update ${sql.identifier(table)} set ${name} = ${FORMER_STAFF}, ${signer} = null
            where ${signer} = ${id} or (${signer} is null and ${name} = any(${sql.param(names)}))`,
      )
    } else await eraseColumn(req, { table, column, onErase }, { id, names }, [id])
  }
  await query(req, sql`delete from users where id = ${id}`)
}

/** The subject must be locked, and have nothing to wait for. */
export async function erase(req: PayloadRequest, subject: Subject, now: Date): Promise<void> {
  const { client, account } = subject
  const addresses = await addressesUsed(req, subject)
  for (const column of declared(req, 'addressColumns').flat())
    await eraseColumn(req, column, subject, subject.addresses)
  if (client) await anonymiseClient(req, client, dayOf(now))

  // Besides their own, an invitation that they never took up.
  const accounts = await query<{ id: number }>(
    req,
    sql`select id from users
        where id = ${account?.id ?? null} or (confirmed_at is null and email = any(${sql.param(subject.addresses)}))`,
  )
  for (const { id } of accounts) await deleteAccount(req, id)
  await forgetTries(req, addresses)
  // Before the commit: if that fails, the erasure is still to be done, rather than done with files left over.
  for (const sweep of declared(req, 'sweep')) await sweep(req, now, addresses)
}

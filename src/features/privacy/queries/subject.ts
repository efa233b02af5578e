import type { PayloadRequest } from 'payload'

import { clientOf } from '@/features/accounts/use-cases/link-client'
import type { User } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'
import type { Subject } from '@/shop/personal-data'

import { refusal } from '../refusals'

export type Whose = { client: number } | { account: number }

/** Staff can mistype a client's address, and it may then be that of another person's account. */
async function addressesOf(
  req: PayloadRequest,
  { client, account }: Omit<Subject, 'addresses'>,
): Promise<string[]> {
  const proven = account?.confirmedAt ? [account.email] : []
  if (!client?.email) return proven
  const holders = await query(
    req,
    sql`select 1 from users where email = ${client.email} and confirmed_at is not null`,
  )
  return holders.length > 0 ? proven : [...proven, client.email]
}

async function findPair(req: PayloadRequest, whose: Whose): Promise<Omit<Subject, 'addresses'>> {
  const findAccount = (id: number): Promise<User | null> =>
    req.payload.findByID({ collection: 'users', id, disableErrors: true, req })

  if ('account' in whose) {
    const account = await findAccount(whose.account)
    return { account, client: (account && (await clientOf(req, account))) ?? null }
  }
  const client = await req.payload.findByID({
    collection: 'clients',
    id: whose.client,
    disableErrors: true,
    req,
  })
  return { client, account: client?.account ? await findAccount(idOf(client.account)) : null }
}

export async function findSubject(req: PayloadRequest, whose: Whose): Promise<Subject> {
  const pair = await findPair(req, whose)
  if (!pair.client && !pair.account) throw refusal('not_found')
  return { ...pair, addresses: await addressesOf(req, pair) }
}

import type { PayloadRequest, Where } from 'payload'

import { fullName, isStaff } from '@/domain/account'
import { dayOf } from '@/domain/days'
import { ERASED_CLIENT } from '@/domain/privacy'
import { Refusal } from '@/domain/refusal'
import { phoneDigits } from '@/domain/search'
import type { Client, User } from '@/payload-types'
import { lockRow, query, sql } from '@/platform/database/query'

import { refusal } from '../refusals'

async function findClients(req: PayloadRequest, where: Where): Promise<Client[]> {
  return (await req.payload.find({ collection: 'clients', where, pagination: false, req })).docs
}

export async function clientOf(req: PayloadRequest, user: Pick<User, 'id'>): Promise<Client | undefined> {
  return (await findClients(req, { account: { equals: user.id } }))[0]
}

export async function clientWithEmail(req: PayloadRequest, email: string): Promise<Client | undefined> {
  return (await findClients(req, { email: { equals: email } }))[0]
}

/** Clients without an account that have this account's address or phone. A phone proves nothing, so staff decide. */
export async function likelyClients(req: PayloadRequest, { email, phone, sample }: User): Promise<Client[]> {
  const digits = phoneDigits(phone ?? '')
  const byPhone: Where[] = digits ? [{ search: { contains: digits } }] : []
  const candidates = await findClients(req, {
    account: { exists: false },
    sample: { equals: sample },
    or: [{ email: { equals: email } }, ...byPhone],
  })
  return candidates.filter((client) => client.email === email || phoneDigits(client.phone ?? '') === digits)
}

/** The other way round: families' confirmed accounts without a client that have this client's address or phone. */
export async function likelyAccounts(req: PayloadRequest, { email, phone, sample }: Client): Promise<User[]> {
  const unlinked = await query<Pick<User, 'id' | 'email' | 'phone'>>(
    req,
    sql`select id, email, phone from users
        where confirmed_at is not null and role = 'customer' and sample = ${sample}
          and not exists (select 1 from clients where account_id = users.id)`,
  )
  const digits = phoneDigits(phone ?? '')
  const ids = unlinked
    .filter((user) => user.email === email || (digits && phoneDigits(user.phone ?? '') === digits))
    .map(({ id }) => id)
  if (ids.length === 0) return []
  return (await req.payload.find({ collection: 'users', where: { id: { in: ids } }, pagination: false, req }))
    .docs
}

/** Gives a client its account, and fills what its record lacks. False if it has one by now. */
export async function attach(req: PayloadRequest, id: number, user: User): Promise<boolean> {
  await lockRow(req, 'clients', id)
  const client = await req.payload.findByID({ collection: 'clients', id, disableErrors: true, req })
  if (client?.erasedOn) throw new Refusal('erased_client', ERASED_CLIENT.text)
  if (!client || client.account) return false
  if (client.sample !== user.sample && client.email !== user.email) throw refusal('sample_and_real')
  const data = {
    account: user.id,
    phone: client.phone ?? user.phone,
    birthday: client.birthday ?? user.birthDate,
    language: user.language ?? client.language,
  }
  await req.payload.update({ collection: 'clients', id, data, req })
  return true
}

export async function createClientFor(req: PayloadRequest, user: User, now: Date): Promise<void> {
  // The private link shows a name's first word, which must not be an address.
  const name = fullName(user) || `Familia ${user.email}`
  await req.payload.create({
    collection: 'clients',
    data: {
      name: name.slice(0, 160),
      contact: user.firstName,
      email: (await clientWithEmail(req, user.email)) ? null : user.email,
      phone: user.phone,
      birthday: user.birthDate,
      language: user.language ?? 'es',
      joinedOn: dayOf(now),
      account: user.id,
      incomplete: true,
      sample: user.sample,
    },
    req,
  })
}

export type Linking = 'linked' | 'created' | 'for_staff' | 'nothing_to_do'

/** Finds or makes the client of a locked account. Only a confirmed address links the two by itself. */
export async function linkClient(req: PayloadRequest, user: User, now: Date): Promise<Linking> {
  if (!user.confirmedAt || (await clientOf(req, user))) return 'nothing_to_do'
  if (user.linkOnHold) return isStaff(user) ? 'nothing_to_do' : 'for_staff'

  const namesake = await clientWithEmail(req, user.email)
  if (namesake) return (await attach(req, namesake.id, user)) ? 'linked' : 'for_staff'
  if (isStaff(user)) return 'nothing_to_do'
  if ((await likelyClients(req, user)).length > 0) return 'for_staff'
  await createClientFor(req, user, now)
  return 'created'
}

/** The account that a client gets by being given each of these addresses: a confirmed one that has no client. */
export async function accountsAwaitingClient(
  req: PayloadRequest,
  emails: string[],
): Promise<Map<string, number>> {
  const accounts = await query<{ id: number; email: string }>(
    req,
    sql`select id, email from users
        where email in (select json_array_elements_text(${JSON.stringify(emails)}))
          and confirmed_at is not null and not link_on_hold
          and not exists (select 1 from clients where account_id = users.id)`,
  )
  return new Map(accounts.map(({ email, id }) => [email, id]))
}

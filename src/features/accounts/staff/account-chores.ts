import type { PayloadRequest } from 'payload'

import { fullName } from '@/domain/account'
import { clientPath } from '@/features/valuations/staff/paths'
import type { User } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { withParams } from '@/ui/search-params'

import { USERS_PATH } from '../paths'
import { clientOf, clientWithEmail, likelyClients } from '../use-cases/link-client'

interface AccountChore {
  id: number
  name: string
  detail: string
  path: string
}

async function choreFor(req: PayloadRequest, user: User): Promise<AccountChore> {
  const { id, email } = user
  const own = await clientOf(req, user)
  if (own) return { id, name: own.name, detail: `Nombre nuevo: ${fullName(user)}`, path: clientPath(own.id) }

  const name = fullName(user) || email
  const likely = await likelyClients(req, user)
  const only = likely.length > 1 ? undefined : (likely[0] ?? (await clientWithEmail(req, email)))
  return only
    ? { id, name, detail: `Por vincular: puede ser ${only.name}`, path: clientPath(only.id) }
    : { id, name, detail: 'Por vincular a una ficha', path: withParams(USERS_PATH, { q: email }) }
}

/** Families that wait for staff: to link their account to a client, or to look at their new name. */
export async function accountChores(req: PayloadRequest): Promise<{ total: number; oldest: AccountChore[] }> {
  const waiting = await query<{ id: number }>(
    req,
    sql`select users.id from users left join clients on clients.account_id = users.id
        where case when clients.id is null then confirmed_at is not null and role = 'customer'
                   else renamed and clients.name <> concat_ws(' ', first_name, last_name) end
        order by users.id`,
  )
  const oldest = []
  for (const { id } of waiting.slice(0, 5))
    oldest.push(await choreFor(req, await req.payload.findByID({ collection: 'users', id, req })))
  return { total: waiting.length, oldest }
}

import type { PayloadRequest } from 'payload'

import { fullName } from '@/domain/account'
import { clientPath } from '@/features/clients/paths'
import type { User } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import type { Chore, ChoreList } from '@/shop/feature'
import { withParams } from '@/ui/search-params'

import { USERS_PATH } from '../paths'
import { clientOf, clientWithEmail, likelyClients } from '../use-cases/link-client'

async function choreFor(req: PayloadRequest, user: User): Promise<Chore> {
  const { id, email } = user
  const chore = (name: string, detail: string, path: string): Chore => ({
    key: String(id),
    name,
    detail,
    step: { label: 'Revisar', path },
  })
  const own = await clientOf(req, user)
  if (own) return chore(own.name, `Nombre nuevo: ${fullName(user)}`, clientPath(own.id))

  const name = fullName(user) || email
  const likely = await likelyClients(req, user)
  const only = likely.length > 1 ? undefined : (likely[0] ?? (await clientWithEmail(req, email)))
  return only
    ? chore(name, `Por vincular: puede ser ${only.name}`, clientPath(only.id))
    : chore(name, 'Por vincular a una ficha', withParams(USERS_PATH, { q: email }))
}

/** Families that wait for staff: to link their account to a client, or to look at their new name. */
export async function accountChores(req: PayloadRequest): Promise<ChoreList> {
  const waiting = await query<{ id: number }>(
    req,
    sql`select users.id from users left join clients on clients.account_id = users.id
        where case when clients.id is null then confirmed_at is not null and role = 'customer'
                   else renamed and clients.name <> concat_ws(' ', first_name, last_name) end
        order by users.id`,
  )
  const chores = []
  for (const { id } of waiting.slice(0, 5))
    chores.push(await choreFor(req, await req.payload.findByID({ collection: 'users', id, req })))
  return { title: 'Cuentas por revisar', count: waiting.length, chores }
}

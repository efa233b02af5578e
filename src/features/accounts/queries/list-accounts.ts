import type { PayloadRequest } from 'payload'

import { foldQuery } from '@/domain/search'
import type { Client, User } from '@/payload-types'

import { likelyClients } from '../use-cases/link-client'

export interface AccountRow {
  user: User
  client?: Client
  /** For a confirmed account without a client: those that it might be. */
  suggestions: Client[]
}

export async function listAccounts(
  req: PayloadRequest,
  { search, page }: { search: string; page: number },
): Promise<{ rows: AccountRow[]; total: number; pages: number }> {
  const like = foldQuery(search)
  const asStaff = { overrideAccess: false, req }
  const {
    docs: users,
    totalDocs,
    totalPages,
  } = await req.payload.find({
    collection: 'users',
    where: like ? { search: { like } } : undefined,
    sort: ['-role', '-id'],
    limit: 25,
    page,
    ...asStaff,
  })
  const linked = { account: { in: [0, ...users.map(({ id }) => id)] } }
  const { docs: clients } = await req.payload.find({
    collection: 'clients',
    where: linked,
    pagination: false,
    ...asStaff,
  })

  const rows = await Promise.all(
    users.map(async (user) => {
      const client = clients.find(({ account }) => account === user.id)
      return { user, client, suggestions: user.confirmedAt && !client ? await likelyClients(req, user) : [] }
    }),
  )
  return { rows, total: totalDocs, pages: totalPages }
}

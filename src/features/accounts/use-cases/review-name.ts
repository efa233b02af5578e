import type { PayloadRequest } from 'payload'

import { fullName } from '@/domain/account'
import type { Client, User } from '@/payload-types'
import { lockRow } from '@/platform/database/query'

import { refusal } from '../refusals'
import type { NameReview } from '../requests'
import { updateAccount } from './accounts'
import { clientOf } from './link-client'
import { manage } from './manage-accounts'

/** The name that a family has given itself, while staff have yet to take it or leave it. */
export function proposedName(user: User, client: Pick<Client, 'name'>): string | null {
  return user.renamed && fullName(user) !== client.name ? fullName(user) : null
}

/** A client's name goes on purchase documents, so staff decide whether it follows the account's. */
export function reviewName(
  outer: PayloadRequest,
  { account, client: id, name, seenName, adopt }: NameReview,
): Promise<void> {
  return manage(outer, account, async (req, user) => {
    await lockRow(req, 'clients', id)
    const client = await clientOf(req, user)
    if (client?.id !== id || fullName(user) !== name || ![seenName, name].includes(client.name))
      throw refusal('stale')
    if (adopt) await req.payload.update({ collection: 'clients', id, data: { name }, req })
    await updateAccount(req, account, { renamed: false })
  })
}

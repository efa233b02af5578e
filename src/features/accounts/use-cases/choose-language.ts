import type { PayloadRequest } from 'payload'

import type { Language } from '@/domain/client'
import { requireSignedIn } from '@/platform/auth/guards'
import { lockRow } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'

import { lockAccount, updateAccount } from './accounts'
import { clientOf } from './link-client'

/** It is kept on the account too, for the client that the family may not have yet. */
export function chooseLanguage(outer: PayloadRequest, language: Language): Promise<void> {
  const { id } = requireSignedIn(outer)
  return inTransaction(outer, async (req) => {
    await lockAccount(req, id)
    const client = await clientOf(req, await updateAccount(req, id, { language }))
    if (!client) return
    await lockRow(req, 'clients', client.id)
    await req.payload.update({ collection: 'clients', id: client.id, data: { language }, req })
  })
}

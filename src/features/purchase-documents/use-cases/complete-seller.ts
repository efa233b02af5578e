import type { PayloadRequest } from 'payload'

import { refuseBesideField } from '@/domain/edits'
import { filledIn, type SellerDetails } from '@/domain/payments/document'
import { Refusal } from '@/domain/refusal'
import { rememberOnClient } from '@/features/clients/use-cases/remember-on-client'
import { requireSignedIn } from '@/platform/auth/guards'
import { lockRow } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'

import { texts } from '../texts/es'

/** Keeps on the client whatever was given, or says that it may not. What was left empty stays as it is. */
export async function completeSeller(
  req: PayloadRequest,
  client: number,
  given: SellerDetails,
): Promise<boolean> {
  const data = filledIn(given)
  return Object.keys(data).length === 0 || rememberOnClient(req, client, data)
}

/** A family's own NIF, which it may also take back. */
export function saveOwnNif(
  outer: PayloadRequest,
  { id, nif, seen }: { id: number; nif?: string; seen?: { nif?: string } },
): Promise<void> {
  const user = requireSignedIn(outer)
  return inTransaction(outer, async (req) => {
    await lockRow(req, 'clients', id)
    const where = { id: { equals: id }, account: { equals: user.id } }
    const [client] = (await req.payload.find({ collection: 'clients', where, pagination: false, req })).docs
    if (!client) throw new Refusal('not_found', texts.nif.notFound)
    if (nif === undefined) return
    refuseBesideField(client, { nif }, seen)
    await req.payload.update({ collection: 'clients', id, data: { nif }, req })
  })
}

import type { PayloadRequest } from 'payload'

import { conflictsOf } from '@/domain/edits'
import { filledIn, type SellerDetail, type SellerDetails } from '@/domain/payments/document'
import { Refusal } from '@/domain/refusal'
import { refuseBesideField } from '@/domain/refuse-beside-field'
import { rememberOnClient } from '@/features/clients/use-cases/remember-on-client'
import { requireSignedIn } from '@/platform/auth/guards'
import { lockRow } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'

import { documentTexts } from '../texts/texts'

/** Staff are only asked for what the client lacks, so a value that it has now is one that they have not seen. */
const SEEN = { address: null, postcode: null, nif: null }

/** Keeps on the client whatever was given, or says that it may not. What was left empty stays as it is. */
export async function completeSeller(
  outer: PayloadRequest,
  client: number,
  given: SellerDetails,
): Promise<boolean> {
  const data = filledIn(given)
  if (Object.keys(data).length === 0) return true
  return inTransaction(outer, async (req) => {
    await lockRow(req, 'clients', client)
    const stored = await req.payload.findByID({ collection: 'clients', id: client, req })
    const [detail] = conflictsOf<SellerDetail>(stored, data, SEEN)
    if (detail)
      throw new Refusal(
        'already_given',
        `Mientras tanto se ha guardado «${stored[detail] ?? ''}» en su ficha. Borra lo que has escrito para usarlo, o corrige antes la ficha.`,
        `seller.${detail}`,
      )
    return rememberOnClient(req, client, data)
  })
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
    if (!client) throw new Refusal('not_found', (locale) => documentTexts[locale].nif.notFound)
    if (nif === undefined) return
    refuseBesideField(client, { nif }, seen)
    await req.payload.update({ collection: 'clients', id, data: { nif }, req })
  })
}

import {
  APIError,
  type CollectionAfterDeleteHook,
  type CollectionBeforeChangeHook,
  type CollectionBeforeDeleteHook,
  type CollectionBeforeValidateHook,
} from 'payload'

import { derivedClientFields, formatClientCode } from '@/domain/client'
import { ERASED_CLIENT } from '@/domain/privacy'
import type { Client } from '@/payload-types'
import { retireNumber, takeNumber } from '@/shop/counters'

/** A client keeps its code for good. Only the server can bring one along, as an import does. */
export const assignClientCode: CollectionBeforeChangeHook<Client> = async ({ data, originalDoc, req }) => ({
  ...data,
  code: originalDoc?.code ?? data.code ?? formatClientCode(await takeNumber(req, 'clients')),
})

/** With the codes that were merged into it. A sample's is given again once the trial ends. */
export const retireClientCodes: CollectionAfterDeleteHook<Client> = async ({ doc, req }) => {
  if (doc.sample) return
  for (const [, digits] of [doc.code, doc.formerCodes].join(' ').matchAll(/\bC-(\d{6,7})\b/g))
    await retireNumber(req, 'clients', Number(digits))
}

export const deriveClientFields: CollectionBeforeChangeHook<Client> = ({ data }) => ({
  ...data,
  ...derivedClientFields(data),
})

export const keepErasedClientsBlank: CollectionBeforeValidateHook<Client> = ({ originalDoc }) => {
  if (originalDoc?.erasedOn) throw new APIError(ERASED_CLIENT.text, 409)
}

export const keepClientsWithValuations: CollectionBeforeDeleteHook = async ({ id, req }) => {
  for (const collection of ['valuations', 'payments'] as const) {
    const { totalDocs } = await req.payload.count({ collection, where: { client: { equals: id } }, req })
    if (totalDocs > 0) throw new APIError('No se puede eliminar un cliente que tiene valoraciones', 409)
  }
  const credit = await req.payload.count({
    collection: 'credit-entries',
    where: { client: { equals: id } },
    req,
  })
  if (credit.totalDocs > 0) throw new APIError('No se puede eliminar un cliente que ha tenido un vale', 409)
}

import type { PayloadRequest } from 'payload'

import { formatReference } from '@/domain/numbering'
import { type LooseEnd, looseEndsOf } from '@/domain/privacy'

export interface OpenValuation {
  id: number
  reference: string
  looseEnds: LooseEnd[]
}

/** What a client's erasure has to wait for. */
export async function openValuationsOf(req: PayloadRequest, client: number): Promise<OpenValuation[]> {
  const { docs } = await req.payload.find({
    collection: 'valuations',
    where: { client: { equals: client }, closed: { equals: false } },
    sort: 'number',
    pagination: false,
    req,
  })
  return docs.map((valuation) => ({
    id: valuation.id,
    reference: formatReference(valuation),
    looseEnds: looseEndsOf(valuation),
  }))
}

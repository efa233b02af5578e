import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import { type LooseEnd, looseEndsOf, returnableUntil } from '@/domain/privacy'

export interface OpenValuation {
  id: number
  reference: string
  looseEnds: LooseEnd[]
  returnableUntil: Day | null
}

/** What a client's erasure has to wait for. */
export async function openValuationsOf(
  req: PayloadRequest,
  client: number,
  today: Day,
): Promise<OpenValuation[]> {
  const { docs } = await req.payload.find({
    collection: 'valuations',
    where: { client: { equals: client } },
    sort: 'number',
    pagination: false,
    req,
  })
  return docs
    .map((valuation) => ({
      id: valuation.id,
      reference: formatReference(valuation),
      looseEnds: looseEndsOf(valuation, today),
      returnableUntil: returnableUntil(valuation, today),
    }))
    .filter(({ looseEnds }) => looseEnds.length > 0)
}

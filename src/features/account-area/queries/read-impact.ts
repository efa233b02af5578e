import type { PayloadRequest } from 'payload'

import { type Impact, type ImpactFactors, impactOf } from '@/domain/impact'
import { requireSignedIn } from '@/platform/auth/guards'
import { query, sql } from '@/platform/database/query'

/** A count is all that a family learns of the shop's sales. The valuations must be ones that it may read. */
async function countRehomed(req: PayloadRequest, valuationIds: number[]): Promise<number> {
  const [row] = await query<{ count: number }>(
    req,
    sql`select count(*)::int from garments
        where valuation_id = any(${sql.param(valuationIds)}::int[]) and state = 'vendida' and owned`,
  )
  return row?.count ?? 0
}

export async function readImpact(
  req: PayloadRequest,
): Promise<{ impact: Impact; factors: ImpactFactors; rehomed: number }> {
  const { litresPerGarment, co2GramsPerGarment, garmentsPerFamily } = await req.payload.findGlobal({
    slug: 'impact',
    req,
  })
  const factors = { litresPerGarment, co2GramsPerGarment, garmentsPerFamily }
  const { docs } = await req.payload.find({
    collection: 'valuations',
    where: { 'client.account': { equals: requireSignedIn(req).id } },
    pagination: false,
    overrideAccess: false,
    req,
  })
  const rehomed = await countRehomed(
    req,
    docs.map(({ id }) => id),
  )
  return { impact: impactOf(docs, factors), factors, rehomed }
}

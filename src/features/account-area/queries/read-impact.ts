import type { PayloadRequest } from 'payload'

import { type Impact, type ImpactFactors, impactOf } from '@/domain/impact'
import { requireSignedIn } from '@/platform/auth/guards'

export async function readImpact(req: PayloadRequest): Promise<{ impact: Impact; factors: ImpactFactors }> {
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
  return { impact: impactOf(docs, factors), factors }
}

import type { PayloadRequest, Where } from 'payload'

import type { Filter } from '@/domain/valuation/progress'

import { filterWhere } from '../filter-where'
import { type FamilyValuation, familyView } from './view'

/** Read through the access rules, and narrowed to the account's own client, which matters when staff ask. */
async function findOwn(req: PayloadRequest, where: Where): Promise<FamilyValuation[]> {
  if (!req.user) return []
  const { docs } = await req.payload.find({
    collection: 'valuations',
    where: { and: [where, { 'client.account': { equals: req.user.id } }] },
    sort: ['-date', '-number'],
    pagination: false,
    overrideAccess: false,
    req,
  })
  return docs.map(familyView)
}

export function listOwnValuations(req: PayloadRequest, filter: Filter = 'todos'): Promise<FamilyValuation[]> {
  return findOwn(req, filterWhere(filter))
}

export async function findOwnValuation(
  req: PayloadRequest,
  id: number,
): Promise<FamilyValuation | undefined> {
  return (await findOwn(req, { id: { equals: id } }))[0]
}

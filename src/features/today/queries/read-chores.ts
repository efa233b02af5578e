import type { PayloadRequest } from 'payload'

import { type ChoreList, featuresShown } from '@/shop/feature'

export async function readChores(req: PayloadRequest): Promise<ChoreList[]> {
  const lists = await Promise.all(featuresShown(req).flatMap(({ chores }) => chores?.(req) ?? []))
  return lists.filter((list) => list !== null)
}

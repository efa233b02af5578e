import type { PayloadRequest } from 'payload'

import { type ChoreList, featuresShown } from '@/shop/feature'

export async function readChores(req: PayloadRequest): Promise<ChoreList[]> {
  const readers = featuresShown(req).flatMap(({ chores = [] }) => chores)
  const lists = await Promise.all(readers.map((read) => read(req)))
  return lists.filter((list) => list !== null)
}

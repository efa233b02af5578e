import type { PayloadRequest } from 'payload'

import { type ChoreList, featuresShown } from '@/shop/feature'

export function readChores(req: PayloadRequest): Promise<ChoreList[]> {
  return Promise.all(featuresShown(req).flatMap(({ chores }) => chores?.(req) ?? []))
}

import type { PayloadRequest } from 'payload'

import { type ChoreList, declared } from '@/shop/feature'

export function readChores(req: PayloadRequest): Promise<ChoreList[]> {
  return Promise.all(declared(req, 'chores').map((read) => read(req)))
}

import type { PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'
import { lockGarmentOf } from '@/features/garments/use-cases/follow-product'
import { sweepPhotos } from '@/features/photos/use-cases/sweep-photos'
import type { Product } from '@/payload-types'
import { inTransaction } from '@/platform/database/transaction'

/** Every writer of a product holds its garment's lock. */
export async function lockProduct(req: PayloadRequest, id: number): Promise<Product> {
  await lockGarmentOf({ req }, id)
  const product = await req.payload.findByID({ collection: 'products', id, disableErrors: true, req })
  if (!product) throw new Refusal('not_found', 'Ese producto ya no existe')
  return product
}

/** Says what it should be, not that it should flip, so a second tap does no harm. */
export function markProduct(
  outer: PayloadRequest,
  id: number,
  data: Partial<Pick<Product, 'sold' | 'active' | 'publishOn'>>,
): Promise<void> {
  return inTransaction(outer, async (req) => {
    await lockProduct(req, id)
    await req.payload.update({ collection: 'products', id, data, req })
  })
}

export async function deleteProduct(outer: PayloadRequest, id: number, now: Date): Promise<void> {
  await inTransaction(outer, async (req) => {
    await lockProduct(req, id)
    await req.payload.delete({ collection: 'products', id, req })
  })
  await sweepPhotos(outer, now)
}

import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import type { Product, ValuationLine } from '@/payload-types'
import { isOnTrial } from '@/shop/trial'

import { NOT_FOR_SALE } from '../texts/es'

/** Starts a product from a valued garment. It stays inactive until staff have given it a photo and checked it. */
export async function createProductFromLine(
  req: PayloadRequest,
  { label, priceCents }: Pick<ValuationLine, 'label' | 'priceCents'>,
  { size, condition }: Pick<Product, 'size' | 'condition'>,
  now: Date,
): Promise<Product> {
  const sample = await isOnTrial(req)
  return req.payload.create({
    collection: 'products',
    data: {
      name: label,
      priceCents,
      size,
      condition,
      type: 'novedad',
      publishOn: dayOf(now),
      active: false,
      description: sample ? NOT_FOR_SALE : null,
      sample,
    },
    req,
  })
}

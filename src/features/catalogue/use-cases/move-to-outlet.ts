import type { PayloadRequest } from 'payload'

import { discounted } from '@/domain/catalogue/product'
import type { OutletMove } from '@/domain/catalogue/rules'
import { Refusal } from '@/domain/refusal'
import { inTransaction } from '@/platform/database/transaction'

import { lockProduct } from './change-product'

/** All of them or none. The discount comes off the original price, so repeating it does not compound. */
export function moveToOutlet(outer: PayloadRequest, { ids, percent }: OutletMove): Promise<void> {
  return inTransaction(outer, async (req) => {
    // In the same order for everyone, so that two moves cannot deadlock.
    for (const id of ids.toSorted((one, other) => one - other)) {
      const { name, priceCents, sold } = await lockProduct(req, id)
      if (sold) throw new Refusal('sold', `«${name}» ya está vendido: desmárcalo para mover los demás`)
      const outletPriceCents = discounted(priceCents, percent)
      if (outletPriceCents < 1 || outletPriceCents >= priceCents) {
        throw new Refusal('price_too_low', `El precio de «${name}» es demasiado bajo para ese descuento`)
      }
      await req.payload.update({
        collection: 'products',
        id,
        data: { type: 'outlet', outletPriceCents },
        req,
      })
    }
  })
}

import { sampleCopy } from '@/domain/copy/samples'
import { dayOf } from '@/domain/days'
import { listingOf } from '@/domain/garment/listing'
import { garmentName } from '@/domain/garment/names'
import { Refusal } from '@/domain/refusal'
import type { Product } from '@/payload-types'
import { inTransaction } from '@/platform/database/transaction'
import type { Actor } from '@/shop/actor'

import { changeGarment } from './change-garment'

type Given = Partial<Pick<Product, 'name' | 'photos' | 'publishOn' | 'active'>>

/** Gives the id of a garment's product, and makes it if there is none: inactive, unless told otherwise. */
export function listGarment(caller: Actor, id: number, given: Given = {}): Promise<number> {
  return inTransaction(caller.req, async (req) => {
    const garment = await changeGarment({ ...caller, req }, { id }, ({ productId }) =>
      productId ? null : { action: 'list', input: null },
    )
    const { productId, size, condition, sample, priceCents, fullPriceCents } = garment
    if (productId) return productId
    if (!size || !condition) {
      throw new Refusal('undescribed_line', 'Elige antes la talla y el estado: el catálogo los necesita')
    }

    const type = priceCents < fullPriceCents ? 'outlet' : 'novedad'
    const listing = listingOf(garment, { type, active: false, size, condition, outletPriceCents: null })
    const own = {
      name: garmentName(garment),
      publishOn: dayOf(caller.now),
      description: sample ? sampleCopy.es.notForSale : null,
    }
    const data = { ...listing, ...own, ...given, garment: id, sample }
    return (await req.payload.create({ collection: 'products', data, req })).id
  })
}

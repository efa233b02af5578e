import type { PayloadRequest, Where } from 'payload'
import { mergeListSearchAndWhere } from 'payload/shared'

import { discounted } from '@/domain/catalogue/product'
import type { ListMove, OutletMove } from '@/domain/catalogue/rules'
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

/** Says how many it moved. Sold ones stay as they are, because they cannot be unticked on the list's other pages. */
export function moveListToOutlet(
  outer: PayloadRequest,
  { search = '', where, count, percent }: ListMove,
): Promise<number> {
  return inTransaction(outer, async (req) => {
    const collectionConfig = req.payload.collections.products.config
    const { docs } = await req.payload.find({
      collection: 'products',
      where: mergeListSearchAndWhere({ collectionConfig, search, where: where as Where | undefined }),
      select: { sold: true },
      pagination: false,
      overrideAccess: false,
      req,
    })
    if (docs.length !== count) {
      throw new Refusal(
        'list_changed',
        'La lista ha cambiado desde que la abriste: vuelve a cargarla y márcala otra vez',
      )
    }
    const ids = docs.filter(({ sold }) => !sold).map(({ id }) => id)
    await moveToOutlet(req, { ids, percent })
    return ids.length
  })
}

import type { PayloadRequest, Where } from 'payload'
import { mergeListSearchAndWhere } from 'payload/shared'

import { discounted } from '@/domain/catalogue/product'
import type { ListMove, OutletMove } from '@/domain/catalogue/rules'
import { type Garment, isInStock } from '@/domain/garment/garment'
import { garmentName } from '@/domain/garment/names'
import { Refusal } from '@/domain/refusal'
import { selectGarments } from '@/features/garments/queries/read-garments'
import { changeGarments } from '@/features/garments/use-cases/change-garment'
import { sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { actorOf } from '@/shop/as-staff'

function garmentsOf(req: PayloadRequest, productIds: number[]): Promise<Garment[]> {
  if (productIds.length === 0) return Promise.resolve([])
  return selectGarments(req, sql`where id in (select garment_id from products where id in ${productIds})`)
}

/** All of them or none. The discount comes off the full price, so repeating it does not compound, and it raises none. */
export function moveToOutlet(outer: PayloadRequest, { ids, percent }: OutletMove): Promise<void> {
  return inTransaction(outer, async (req) => {
    const garments = await garmentsOf(req, ids)
    if (garments.length < new Set(ids).size) throw new Refusal('not_found', 'Ese producto ya no existe')

    await changeGarments(actorOf(req), { ids: garments.map(({ id }) => id) }, (garment) => {
      const name = garmentName(garment)
      if (garment.soldOn)
        throw new Refusal('sold', `«${name}» ya está vendido: desmárcalo para mover los demás`)
      const priceCents = discounted(garment.fullPriceCents, percent)
      if (priceCents < 1 || priceCents >= garment.fullPriceCents) {
        throw new Refusal('price_too_low', `El precio de «${name}» es demasiado bajo para ese descuento`)
      }
      return priceCents < garment.priceCents ? { action: 'markDown', input: { priceCents } } : null
    })
  })
}

/** Says how many it moved. Sold and retired ones stay as they are, because they cannot be unticked on the list's other pages. */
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
    const garments = await garmentsOf(
      req,
      docs.map(({ id }) => id),
    )
    const ids = garments.filter(isInStock).flatMap(({ productId }) => productId ?? [])
    await moveToOutlet(req, { ids, percent })
    return ids.length
  })
}

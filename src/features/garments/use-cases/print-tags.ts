import { MAX_TAGS } from '@/domain/label-stock'
import { Refusal } from '@/domain/refusal'
import { type Paper, priceTagsPdf } from '@/features/printing/queries/label-pdfs'
import { sql } from '@/platform/database/query'
import type { Actor } from '@/shop/actor'
import { allows } from '@/domain/garment/lifecycle'

import { hasId, selectGarments } from '../queries/read-garments'
import { changeGarments } from './change-garment'

export function requireFewTags(count: number): void {
  if (count <= MAX_TAGS) return
  throw new Refusal('too_many_tags', 'Un PDF admite 1.000 etiquetas como máximo: imprímelas línea a línea')
}

/** The tags of those of these garments that are still in the shop, which are then no longer due. */
export async function printGarmentTags(
  actor: Actor,
  ids: number[],
  { stock, start }: Partial<Paper>,
): Promise<Buffer> {
  const { req } = actor
  requireFewTags(ids.length)
  const printed = await changeGarments(actor, { ids }, (garment) =>
    allows(garment, 'print') ? { action: 'print', input: null } : null,
  )
  if (printed.length === 0)
    throw new Refusal('no_tags', 'No hay nada que etiquetar: esas prendas ya no están en la tienda')

  const garments = await selectGarments(req, sql`where ${hasId(printed)} order by line_id, id`)
  const { labelStock } = await req.payload.findGlobal({ slug: 'settings', req })
  return priceTagsPdf(garments, { stock: stock ?? labelStock, start: start ?? 1 })
}

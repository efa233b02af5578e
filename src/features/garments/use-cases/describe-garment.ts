import type { z } from 'zod'

import { conflictsOf } from '@/domain/edits'
import type { describeSchema } from '@/domain/garment/inputs'
import { mention } from '@/domain/garment/names'
import { Refusal } from '@/domain/refusal'
import type { Actor } from '@/shop/actor'

import type { GarmentView } from '../queries/read-garments'
import { changeGarment } from './change-garment'

/** What it is given here stops following its line. */
export function describeGarment(
  actor: Actor,
  { id, uid, seen, ...description }: z.output<typeof describeSchema>,
): Promise<GarmentView> {
  return changeGarment(actor, { id, uid }, (garment) => {
    const { kind, size, brand, condition, productId } = garment
    const stored = { kind, size, brand, condition }
    const [conflict] = conflictsOf(stored, description, seen)
    if (conflict) {
      const text = `Alguien ha cambiado ${mention(garment)}: ahora dice «${stored[conflict] ?? ''}»`
      throw new Refusal('stale', text, conflict)
    }
    if (productId && (description.size === null || description.condition === null)) {
      throw new Refusal('undescribed', 'Una prenda del catálogo necesita su talla y su estado')
    }
    return { action: 'describe', input: description }
  })
}

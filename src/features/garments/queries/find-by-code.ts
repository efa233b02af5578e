import type { PayloadRequest } from 'payload'

import { garmentNumber, parseCode } from '@/domain/garment/number'
import { parseId } from '@/domain/schemas'
import { query, sql } from '@/platform/database/query'

import { type GarmentView, selectGarments, viewOf } from './read-garments'

export type Found =
  | { is: 'garment'; garment: GarmentView }
  | { is: 'bag'; valuationId: number; message: string }
  | { is: 'unknown'; message: string }

/** A garment by its number or its product's reference, in whatever state, or else what the text is. */
export async function findByCode(req: PayloadRequest, typed: string): Promise<Found> {
  const code = parseCode(typed)
  if (!code || !parseId(String(code.number))) {
    return { is: 'unknown', message: `«${typed.trim().slice(0, 40)}» no es el código de una prenda` }
  }

  const { of, number } = code
  if (of === 'bag') {
    const [bag] = await query<{ id: number }>(req, sql`select id from valuations where number = ${number}`)
    const message = `Es la etiqueta de la bolsa #${String(number)}, no la de una prenda`
    return bag ? { is: 'bag', valuationId: bag.id, message } : { is: 'unknown', message }
  }

  const id = of === 'garment' ? number : sql`(select garment_id from products where id = ${number})`
  const [garment] = await selectGarments(req, sql`where id = ${id}`)
  if (garment) return { is: 'garment', garment: viewOf(req, garment) }
  const message =
    of === 'garment'
      ? `No hay ninguna prenda ${garmentNumber(number)}`
      : `No hay ningún producto ${typed.trim().toUpperCase()}`
  return { is: 'unknown', message }
}

import { z } from 'zod'

import { productRules } from '@/domain/catalogue/rules'
import { addDays, type Day, formatLongDay, mondayOf } from '@/domain/days'
import { isInStock } from '@/domain/garment/garment'
import { describeSchema } from '@/domain/garment/inputs'
import { mention, situationOf } from '@/domain/garment/names'
import { idSchema, plannedDaySchema, uidSchema } from '@/domain/schemas'
import type { GarmentView } from '@/features/garments/queries/read-garments'

export const MOST_AT_ONCE = 200

/** A garment that has been photographed and waits to be published. */
export interface Draft {
  /** Of its latest photo. */
  uid: string
  garment: GarmentView
  /** The address of its thumbnail, once it has been uploaded. */
  photo: string | null
}

/** `id` is the garment's. */
export const draftRef = z.object({ id: idSchema, uid: uidSchema })
export type DraftRef = z.output<typeof draftRef>

/** The details that were chosen, and in `seen` what the garment said of them. The catalogue needs a size and a condition. */
export const draftSchema = draftRef.extend({
  size: productRules.size.optional(),
  condition: productRules.condition.optional(),
  brand: describeSchema.shape.brand,
  seen: describeSchema.shape.seen,
})

export const publishSchema = z.object({
  drafts: z
    .array(draftRef)
    .min(1, 'No hay ninguna prenda lista para publicar')
    .max(MOST_AT_ONCE, `Se pueden publicar ${String(MOST_AT_ONCE)} prendas de una vez`),
  /** Now, if left out. */
  on: plannedDaySchema('Indica el día').optional(),
})

/** The next day of new arrivals. On a Monday, this week's are published now. */
export function nextMonday(today: Day): Day {
  return addDays(mondayOf(today), 7)
}

/** `el lunes 4 de enero`. */
export function onMonday(day: Day): string {
  return `el lunes ${formatLongDay(day).replace(/ de \d{4}$/, '')}`
}

/** One that is still the family's can be photographed while the bag is on the table, and published later. */
export function canBePhotographed(garment: GarmentView): boolean {
  return isInStock(garment) || garment.state === 'pendiente'
}

/** Null for one that can be published. */
export function whyLeftOut({ garment, photo }: Draft): string | null {
  if (!isInStock(garment)) return situationOf(garment)
  if (!garment.size || !garment.condition) return `A ${mention(garment)} le falta la talla o el estado`
  return photo ? null : `La foto de ${mention(garment)} todavía no se ha subido`
}

import { z } from 'zod'

import { idSchema, plannedDaySchema, typedLines, typedText, typedWhole } from '../schemas'
import { LIMITS } from '../valuation/amounts'
import { CONDITIONS, PRODUCT_TYPES, SIZES } from './product'

export const MAX_PHOTOS = 8
export const MAX_BRAND_LENGTH = 60
export const OUTLET_NOT_LOWER = 'El precio outlet debe ser menor que el precio original'

function price(whenTooLow: string): z.ZodType<number> {
  const unreadable = 'El precio no se entiende: escríbelo como 12,50'
  return z
    .int({ error: ({ input }) => (input === undefined || input === null ? whenTooLow : unreadable) })
    .min(1, whenTooLow)
    .max(LIMITS.priceCents, 'El precio no puede pasar de 9.999,99 €')
}

export const productRules = {
  name: typedText(120, 'El nombre es obligatorio'),
  description: typedLines(2000),
  brand: typedText(MAX_BRAND_LENGTH),
  kind: typedText(120),
  size: z.enum(SIZES, 'La talla es obligatoria'),
  condition: z.enum(CONDITIONS, 'El estado es obligatorio'),
  type: z.enum(PRODUCT_TYPES, 'El tipo es obligatorio'),
  priceCents: price('El precio debe ser mayor a 0'),
  outletPriceCents: price('El precio outlet debe ser mayor a 0'),
  imageUrl: typedText(2000)
    .pipe(z.url({ protocol: /^https?$/, error: 'Debe ser una URL válida' }))
    .refine((url) => /^https:\/\//i.test(url), 'Debe ser una URL válida que empiece por https://'),
  publishOn: plannedDaySchema('La fecha de publicación es obligatoria'),
}

const BAD_DISCOUNT = 'El descuento debe ser un número entero entre 1 y 90'

const discountSchema = typedWhole({ min: 1, max: 90 }, { invalid: BAD_DISCOUNT, tooBig: BAD_DISCOUNT })

export const outletMoveSchema = z.object({
  ids: z.array(idSchema).min(1, 'Marca al menos un producto').max(100, 'Marca como mucho 100 productos'),
  percent: discountSchema,
})
export type OutletMove = z.output<typeof outletMoveSchema>

/** Every product of a list, on all its pages: the list's search and filters, and how many staff saw that they find. */
export const listMoveSchema = z.object({
  search: z.string().optional(),
  where: z.record(z.string(), z.unknown()).optional(),
  count: z.int().max(500, 'Se pueden mover 500 productos de una vez: filtra la lista'),
  percent: discountSchema,
})
export type ListMove = z.output<typeof listMoveSchema>

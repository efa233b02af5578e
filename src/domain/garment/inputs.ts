import { z } from 'zod'

import { CONDITIONS, SIZES } from '../catalogue/product'
import { productRules } from '../catalogue/rules'
import { MAX_TAGS } from '../label-stock'
import { parseEuros } from '../money'
import { idSchema, pastDaySchema, plannedDaySchema, typedText, typedWhole, uidSchema } from '../schemas'
import { LIMITS } from '../valuation/amounts'
import { RETIRE_REASONS } from './garment'

/** Cents from a program, or euros as a person typed them. */
function amount(min: number, name: string): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? (parseEuros(value) ?? value) : value),
    z
      .int(`El ${name} no se entiende: escríbelo como 12,50`)
      .min(min, min > 0 ? `El ${name} debe ser mayor a 0` : `El ${name} no puede ser negativo`)
      .max(LIMITS.priceCents, `El ${name} no puede pasar de 9.999,99 €`),
  )
}

/** An empty box clears the value, and one that is left out says nothing. */
function clearable<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | null>> {
  return z
    .preprocess((value) => (typeof value === 'string' && !value.trim() ? null : value), schema.nullable())
    .optional()
}

const price = amount(1, 'precio')

/** With a `uid` made in the browser, a step is taken once however often it is sent. */
export const aboutGarment = z.object({ id: idSchema, uid: uidSchema.optional() })
export type AboutGarment = z.output<typeof aboutGarment>

export const saleSchema = aboutGarment.extend({
  day: pastDaySchema('Indica el día de la venta', 2).optional(),
  priceCents: price.optional(),
  despiteHold: z.boolean().optional(),
})

export const holdSchema = aboutGarment.extend({
  name: clearable(typedText(80)),
  clientId: idSchema.nullish(),
  until: plannedDaySchema('Indica hasta qué día').optional(),
})

export const retireSchema = aboutGarment.extend({ reason: z.enum(RETIRE_REASONS, 'Elige el motivo') })

/** `of` is the `uid` of the step to take back, so that a late undo cannot take back someone else's. */
export const undoSchema = aboutGarment.extend({ of: uidSchema.optional() })

/** `seenCents` is the price that the screen showed. */
export const repriceSchema = aboutGarment.extend({ priceCents: price, seenCents: z.int().optional() })
export const markdownSchema = repriceSchema.partial({ priceCents: true })

export const idsSchema = z
  .array(idSchema)
  .min(1, 'Marca al menos una prenda')
  .max(MAX_TAGS, 'Marca como mucho 1.000 prendas')

const description = z.object({
  kind: clearable(productRules.kind),
  size: clearable(z.enum(SIZES, 'Esa talla no existe')),
  brand: clearable(productRules.brand),
  condition: clearable(z.enum(CONDITIONS, 'Ese estado no existe')),
})

export const describeSchema = aboutGarment.extend({ ...description.shape, seen: description.optional() })

const BAD_QUANTITY = 'La cantidad debe ser un número entero entre 1 y 999'

export const looseGarmentsSchema = description.omit({ kind: true }).extend({
  uid: uidSchema,
  code: typedText(10, 'Elige un código'),
  priceCents: price,
  quantity: typedWhole({ min: 1, max: LIMITS.quantity }, { invalid: BAD_QUANTITY, tooBig: BAD_QUANTITY }),
  /** Of each one. */
  costCents: clearable(amount(0, 'coste')),
})

import { z } from 'zod'

import { SIZES } from '@/domain/catalogue/product'
import { idsSchema, saleSchema } from '@/domain/garment/inputs'
import { idSchema, pastDaySchema, typedText, uidSchema } from '@/domain/schemas'

export const MODES = ['vender', 'rebajar', 'recuento'] as const
export type Mode = (typeof MODES)[number]

export const saleDaySchema = pastDaySchema('Indica el día de la venta', 2)

/**
 * What one scan is to amount to. Correcting or undoing it sends it again with the next `turn`, so a change of mind can
 * be queued behind a scan whose answer has not come.
 */
const anyScan = z.object({
  scan: uidSchema.regex(/^\w+$/),
  turn: z.int().min(0).max(9_999),
  code: typedText(100, 'Escanea o escribe un código'),
  /** `insist` answers a question with yes. `nothing` undoes the scan, or only looks the garment up. */
  want: z.enum(['apply', 'insist', 'nothing']),
})

const { priceCents } = saleSchema.shape

export const scanRequest = z.discriminatedUnion('mode', [
  anyScan.extend({ mode: z.literal('vender'), day: saleDaySchema, priceCents }),
  anyScan.extend({ mode: z.literal('rebajar'), priceCents }),
  anyScan.extend({ mode: z.literal('recuento'), stocktake: idSchema }),
])
export type Scan<Of extends Mode = Mode> = Extract<z.output<typeof scanRequest>, { mode: Of }>

/** `after` is the newest stocktake that the screen knew of. */
export const startRequest = z.object({
  size: z.enum(SIZES, 'Esa talla no existe').nullable(),
  after: idSchema.nullable(),
})

export const endRequest = z.object({ id: idSchema, ended: z.boolean() })

export const retireRequest = z.object({ id: idSchema, garments: idsSchema, uid: uidSchema })

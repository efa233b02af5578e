import { z } from 'zod'

import { clientRules } from '../client'
import { nifSchema } from '../nif'
import { daySchema, idSchema, uidSchema } from '../schemas'
import { MAX_TRANSFERS } from './bank'

/** A box that is left empty is no answer. */
function ifGiven(rule: z.ZodType<string>): z.ZodType<string | undefined> {
  return z
    .preprocess(
      (typed) => (typeof typed === 'string' && typed.trim() === '' ? undefined : typed),
      rule.optional(),
    )
    .optional()
}

/** Asked for when paying, and never insisted on. */
export const sellerSchema = z.object({
  address: ifGiven(clientRules.address),
  postcode: ifGiven(clientRules.postcode),
  nif: ifGiven(nifSchema),
})

export const newBatchSchema = z.object({
  uid: uidSchema,
  executeOn: daySchema('Indica qué día debe pagar el banco'),
  /** Each as staff saw it. */
  transfers: z
    .array(z.unknown())
    .min(1, 'Elige al menos una transferencia')
    .max(MAX_TRANSFERS, `Una remesa admite ${String(MAX_TRANSFERS)} transferencias como máximo`)
    .pipe(z.array(z.object({ id: idSchema, version: z.int(), iban: z.string() }))),
})
export type NewBatch = z.output<typeof newBatchSchema>

export const confirmationSchema = z.object({
  id: idSchema,
  uid: uidSchema.optional(),
  paidOn: daySchema('Indica qué día pagó el banco'),
})
export type Confirmation = z.output<typeof confirmationSchema>

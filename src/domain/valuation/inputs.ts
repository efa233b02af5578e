import { z } from 'zod'

import { SIZES } from '../catalogue/product'
import { clientRules } from '../client'
import { fault } from '../faults'
import { ibanFault, type IbanScope, normaliseIban } from '../iban'
import { parseEuros } from '../money'
import { idSchema, pastDaySchema, typedLines, typedText, typedWhole, uidSchema } from '../schemas'
import { issueSaying } from '../wording'
import { LIMITS } from './amounts'
import { REASONS } from './explanation'
import { OBSTACLES } from './obstacles'

const BAD_PRICE = 'Introduce un PVP válido'

export const priceCentsSchema = z
  .int(BAD_PRICE)
  .min(1, BAD_PRICE)
  .max(LIMITS.priceCents, 'El PVP no puede pasar de 9.999,99 €')

export const quantitySchema = typedWhole(
  { min: 1, max: LIMITS.quantity },
  {
    invalid: 'La cantidad debe ser al menos 1',
    notWhole: 'La cantidad debe ser un número entero, sin decimales ni letras',
    tooBig: 'La cantidad no puede pasar de 999',
  },
)

/** An empty box is no size. */
const sizeSchema = z.preprocess(
  (typed) => (typed === '' ? null : typed),
  z.enum(SIZES, 'Esa talla no existe: elige una de la lista').nullable(),
)

/** A line as it is typed. The browser sends just this; every amount is worked out again on the server. */
export const lineSchema = z.object({
  uid: uidSchema,
  price: typedText(40, BAD_PRICE).transform(parseEuros).pipe(priceCentsSchema),
  quantity: quantitySchema,
  code: typedText(40, 'Selecciona un código'),
  size: sizeSchema.optional(),
})
export type LineInput = z.output<typeof lineSchema>
export type TypedLine = { [Name in keyof LineInput]: string }

const receivedCountSchema = typedWhole(
  { min: 0, max: LIMITS.received },
  { invalid: OBSTACLES.not_counted.text, tooBig: 'Una bolsa no puede tener más de 9.999 prendas' },
)

export const headerSchema = z.object({
  client: z.int('Selecciona un cliente').pipe(idSchema),
  date: pastDaySchema('Indica la fecha de entrega'),
  receivedCount: receivedCountSchema,
})
export type HeaderInput = z.output<typeof headerSchema>

const refusedCountSchema = typedWhole(
  { min: 0, max: LIMITS.received },
  { invalid: 'Indica cuántas prendas son', tooBig: OBSTACLES.too_many_refused.text },
)

export const explanationSchema = z.object({
  refused: z.partialRecord(z.enum(REASONS), refusedCountSchema),
  message: typedLines(LIMITS.messageLength),
})
export type Explanation = z.output<typeof explanationSchema>

export const intakeSchema = z.object({
  uid: uidSchema,
  receivedCount: receivedCountSchema,
  client: idSchema.optional(),
  newClient: z
    .object({ name: clientRules.name, phone: clientRules.phone, language: clientRules.language })
    .optional(),
  /** Staff have seen the clients that look like the new one, and it is none of them. */
  notADuplicate: z.boolean().default(false),
})
export type IntakeInput = z.output<typeof intakeSchema>

/** Whose offer the screen showed, and for what. */
export const offerSeenSchema = z
  .object({ client: z.int(), acceptedCount: z.int(), payoutCents: z.int() })
  .partial()
export type OfferSeen = z.output<typeof offerSeenSchema>

export const newValuationSchema = headerSchema
  .extend({
    uid: uidSchema,
    /** Only `receive` takes a bag that has not been counted. */
    intent: z.enum(['receive', 'save', 'send']),
    lines: z.array(z.unknown()).max(LIMITS.lines, OBSTACLES.too_many_lines.text).pipe(z.array(lineSchema)),
    explanation: explanationSchema.optional(),
    seen: offerSeenSchema.optional(),
  })
  .refine(({ intent, receivedCount }) => intent === 'receive' || receivedCount > 0, {
    path: ['receivedCount'],
    error: OBSTACLES.not_counted.text,
  })
export type NewValuationInput = z.output<typeof newValuationSchema>

export const notesSchema = typedLines(LIMITS.notesLength)

export const handOverCountSchema = typedWhole(
  { min: 1, max: LIMITS.received },
  { invalid: 'Indica cuántas prendas son', tooBig: OBSTACLES.more_than_on_shelf.text },
)

export function ibanSchema(scope: IbanScope): z.ZodType<string, string> {
  return typedText(
    64,
    fault((says) => says.iban.empty),
  )
    .superRefine((typed, context) => {
      const code = ibanFault(typed, scope)
      if (code) context.addIssue(issueSaying(fault((says) => says.iban[code])))
    })
    .transform(normaliseIban)
}

/** A bank file has room for 70 characters of a name. */
export const accountHolderSchema = typedText(
  70,
  fault((says) => says.noHolder),
)

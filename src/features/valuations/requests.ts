import { z } from 'zod'

import type { IbanScope } from '@/domain/iban'
import { sellerSchema } from '@/domain/payments/inputs'
import { idSchema } from '@/domain/schemas'
import { accountHolderSchema, handOverCountSchema, ibanSchema } from '@/domain/valuation/inputs'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import { LEFTOVER_CHOICES, PAYMENT_METHODS } from '@/domain/valuation/state'

// What staff and the family can ask of a valuation.

export const aboutValuation = z.object({ id: idSchema })

export const answerRequest = aboutValuation.extend({ answer: z.enum(['accept', 'reject']), version: z.int() })

export const methodRequest = aboutValuation.extend({ method: z.enum(PAYMENT_METHODS) })

export const leftoversRequest = aboutValuation.extend({
  choice: z.enum(['recoger', 'reciclar']),
  shelf: z.int(),
})

export function accountRequest(
  scope: IbanScope,
): z.ZodType<{ id: number; iban: string; accountHolder: string }> {
  return aboutValuation.extend({ iban: ibanSchema(scope), accountHolder: accountHolderSchema })
}

export const payRequest = aboutValuation.extend({
  version: z.int(),
  method: z.enum(PAYMENT_METHODS).nullable(),
  iban: z.string().nullable(),
  seller: sellerSchema.optional(),
})

export const undoPaymentRequest = aboutValuation.extend({ payment: idSchema.optional() })

export const handOverRequest = z.object({
  way: z.enum(['handBack', 'recycle']),
  count: handOverCountSchema,
  before: z.int(),
})

const paidNow = z.boolean()

export const visitRequest = answerRequest.partial({ answer: true }).extend({
  payment: z
    .discriminatedUnion(
      'method',
      [
        z.object({ method: z.literal('efectivo'), paidNow }),
        z.object({
          method: z.literal('transferencia'),
          paidNow,
          iban: ibanSchema('sepa').optional(),
          accountHolder: accountHolderSchema.optional(),
        }),
      ],
      OBSTACLES.no_method.text,
    )
    .optional(),
  seller: sellerSchema.optional(),
  leftovers: handOverRequest.optional(),
  seen: z.object({
    paymentMethod: z.enum(PAYMENT_METHODS).nullish(),
    iban: z.string().nullish(),
    leftoverChoice: z.enum(LEFTOVER_CHOICES),
  }),
})

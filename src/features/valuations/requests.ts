import { z } from 'zod'

import type { IbanScope } from '@/domain/iban'
import { sellerSchema } from '@/domain/payments/inputs'
import { daySchema, idSchema, uidSchema } from '@/domain/schemas'
import { accountHolderSchema, handOverCountSchema, ibanSchema } from '@/domain/valuation/inputs'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import { CREDIT, LEFTOVER_CHOICES, MONEY_METHODS, PAYMENT_METHODS } from '@/domain/valuation/state'

import type { GivenAccount } from '@/features/payments/use-cases/choose-payment'

// What staff and the family can ask of a valuation.

export const aboutValuation = z.object({ id: idSchema })

export const answerRequest = aboutValuation.extend({ answer: z.enum(['accept', 'reject']), version: z.int() })

const method = z.enum(PAYMENT_METHODS)
const seenDetails = z.object({
  paymentMethod: method.nullish(),
  iban: z.string().nullish(),
  accountHolder: z.string().nullish(),
})

export const aboutPayment = aboutValuation.extend({ seen: seenDetails.optional() })

export const methodRequest = aboutPayment.extend({ method: z.enum(MONEY_METHODS) })

export const creditRequest = aboutValuation.extend({ version: z.int() })

export const leftoversRequest = aboutValuation.extend({
  choice: z.enum(['recoger', 'reciclar']),
  shelf: z.int(),
})

export function accountRequest(scope: IbanScope): z.ZodType<GivenAccount> {
  return aboutPayment.extend({
    iban: ibanSchema(scope),
    accountHolder: accountHolderSchema,
    despiteReturn: z.boolean().optional(),
  })
}

export const payRequest = aboutValuation.extend({
  uid: uidSchema.optional(),
  paidOn: daySchema('Indica qué día se pagó').optional(),
  version: z.int(),
  method: method.nullable(),
  iban: z.string().nullable(),
  seller: sellerSchema.optional(),
})

export const undoPaymentRequest = aboutValuation.extend({ payment: idSchema.optional() })

export const handOverRequest = z.object({
  way: z.enum(['handBack', 'recycle']),
  count: handOverCountSchema,
  before: z.int(),
})

const inCredit = z.object({ method: z.literal(CREDIT), paidNow: z.literal(true) })
const withoutAccount = z.object({ method: method.exclude(['transferencia', CREDIT]), paidNow: z.boolean() })
const withAccount = withoutAccount.extend({
  method: z.literal('transferencia'),
  iban: ibanSchema('sepa').optional(),
  accountHolder: accountHolderSchema.optional(),
})

export const visitRequest = answerRequest.partial({ answer: true }).extend({
  uid: uidSchema.optional(),
  payment: z
    .discriminatedUnion('method', [withoutAccount, withAccount, inCredit], OBSTACLES.no_method.text)
    .optional(),
  seller: sellerSchema.optional(),
  leftovers: handOverRequest.optional(),
  seen: seenDetails.extend({ leftoverChoice: z.enum(LEFTOVER_CHOICES) }),
})

import { z } from 'zod'

import type { IbanScope } from '@/domain/iban'
import { idSchema } from '@/domain/schemas'
import { accountHolderSchema, ibanSchema } from '@/domain/valuation/inputs'
import { PAYMENT_METHODS } from '@/domain/valuation/state'

// What both staff and the family can ask of a valuation.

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

import { z } from 'zod'

import { MAX_PASSWORD_LENGTH, type PasswordKind, passwordSchema } from '@/domain/account'
import { emailSchema, typedText } from '@/domain/schemas'

import { FILL_EVERYTHING, refusal } from './texts'

export const signInRequest = z.object({
  email: emailSchema(FILL_EVERYTHING),
  password: z
    .string(FILL_EVERYTHING)
    .regex(/\S/, FILL_EVERYTHING)
    .max(MAX_PASSWORD_LENGTH, refusal('wrong_credentials').message),
  next: z.string().optional(),
})

export const linkRequest = z.object({ code: typedText(200) })

export function newPasswordRequest(
  kind: PasswordKind,
  whenMissing = FILL_EVERYTHING,
): z.ZodType<{ password: string }> {
  return z
    .object({
      password: passwordSchema(kind, whenMissing),
      repeat: z.string(whenMissing).min(1, whenMissing),
    })
    .refine(({ password, repeat }) => password === repeat, {
      path: ['repeat'],
      error: refusal('passwords_differ').message,
    })
}

export const firstAdminRequest = linkRequest
  .extend({ email: emailSchema(FILL_EVERYTHING) })
  .and(newPasswordRequest('staff'))

import { z } from 'zod'

import { MAX_PASSWORD_LENGTH, type PasswordKind, passwordSchema, STAFF_ROLES } from '@/domain/account'
import { LANGUAGES } from '@/domain/client'
import { emailSchema, idSchema, pastDaySchema, phoneSchema, typedText } from '@/domain/schemas'
import { saying, type Wording } from '@/domain/wording'

import { missing, refusal } from './refusals'

const FILL_EVERYTHING = missing('everything')
const FILL_REQUIRED = missing('required')

/** A password to check, not to set: it has no minimum. */
function givenPassword(whenMissing: Wording): z.ZodString {
  return z
    .string(saying(whenMissing))
    .regex(/\S/, saying(whenMissing))
    .max(MAX_PASSWORD_LENGTH, saying(refusal('wrong_password').wording))
}

/** From the authenticator app, or a recovery code. */
const otp = typedText(40).optional()

export const passwordRequest = z.object({ password: givenPassword(FILL_EVERYTHING) })
export const otpRequest = z.object({ otp: typedText(40, FILL_EVERYTHING) })
export const roleRequest = z.enum(STAFF_ROLES, 'Elige un rol')

export const signInRequest = z.object({
  email: emailSchema(FILL_EVERYTHING),
  password: givenPassword(FILL_EVERYTHING),
  otp,
  next: z.string().optional(),
})

export const registerRequest = z.object({
  firstName: typedText(70, FILL_EVERYTHING),
  lastName: typedText(80, FILL_EVERYTHING),
  email: emailSchema(FILL_EVERYTHING),
  phone: phoneSchema(FILL_EVERYTHING),
  birthDate: pastDaySchema(FILL_EVERYTHING),
  password: passwordSchema('first', FILL_EVERYTHING),
})
export type Registration = z.output<typeof registerRequest>

export const emailRequest = z.object({ email: emailSchema(missing('email')) })

export const linkRequest = z.object({
  code: typedText(200),
  password: givenPassword(FILL_EVERYTHING).optional(),
  otp,
  ownsPhone: z.boolean().optional(),
})

export function newPasswordRequest(
  kind: PasswordKind,
  whenMissing = FILL_EVERYTHING,
): z.ZodType<{ password: string; current?: string }> {
  return z
    .object({
      current: givenPassword(whenMissing).optional(),
      password: passwordSchema(kind, whenMissing),
      repeat: z.string(saying(whenMissing)).min(1, saying(whenMissing)),
    })
    .refine(({ password, repeat }) => password === repeat, {
      path: ['repeat'],
      ...saying(refusal('passwords_differ').wording),
    })
}

export const firstAdminRequest = z
  .object({ code: typedText(200), email: emailSchema(FILL_EVERYTHING) })
  .and(newPasswordRequest('staff'))

const profile = z.object({
  firstName: typedText(70, FILL_REQUIRED),
  lastName: typedText(80, FILL_REQUIRED),
  email: emailSchema(FILL_REQUIRED),
  phone: phoneSchema(),
})
export type Profile = z.output<typeof profile>

const shown = typedText(254).optional()

export const profileRequest = profile.partial().extend({
  seen: z.object({ firstName: shown, lastName: shown, email: shown, phone: shown }).optional(),
})
export type ProfileEdit = z.output<typeof profileRequest>

export const languageRequest = z.object({ language: z.enum(LANGUAGES) })

export const accountAddressRequest = emailRequest.extend({ id: idSchema })

export const nameReviewRequest = z.object({
  account: idSchema,
  client: idSchema,
  name: z.string(),
  seenName: z.string(),
  adopt: z.boolean(),
})
export type NameReview = z.output<typeof nameReviewRequest>

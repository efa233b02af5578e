import type { Allowance } from '@/platform/auth/rate-limit'

/** Wherever a password is checked. A right one gives its try back. */
export const PASSWORD_TRIES: Allowance = {
  name: 'password',
  minutes: 15,
  perCallerAndAddress: 8,
  perCaller: 30,
  perAddress: 40,
}

/** Wherever a code of the second step is checked. A right one gives its try back. */
export const CODE_TRIES: Allowance = {
  name: 'code',
  minutes: 60,
  perCallerAndAddress: 8,
  perCaller: 30,
  perAddress: 12,
}

const MAILS = { minutes: 60, perCallerAndAddress: 3, perCaller: 20, perAddress: 8 }

export const SIGN_UPS: Allowance = { name: 'sign-up', ...MAILS }
export const RECOVERIES: Allowance = { name: 'recovery', ...MAILS }
export const RESENDS: Allowance = { name: 'resend', ...MAILS }
export const EMAIL_CHANGES: Allowance = { name: 'email-change', ...MAILS }

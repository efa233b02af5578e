import { z } from 'zod'

import { fault } from './faults'
import { saying, type Wording } from './wording'

export const ROLES = ['customer', 'assistant', 'admin'] as const
export type Role = (typeof ROLES)[number]

export const STAFF_ROLES = ['assistant', 'admin'] as const
export type StaffRole = (typeof STAFF_ROLES)[number]
export const ROLE_NAMES: Record<StaffRole, string> = { assistant: 'Mostrador', admin: 'Administración' }

/** `due`: the shop requires it of its staff, and this account has yet to set it up. */
export const SECOND_STEP_STATES = ['off', 'due', 'on'] as const
export type SecondStepState = (typeof SECOND_STEP_STATES)[number]

export const LINK_KINDS = ['first_admin', 'confirm', 'invite', 'recovery', 'email_change'] as const
export type LinkKind = (typeof LINK_KINDS)[number]

/** A fact about an account, such as how long its password must be. What someone may do is asked of `can`. */
export function isStaff(user: { role?: Role } | null | undefined): boolean {
  return (user?.role ?? 'customer') !== 'customer'
}

export function fullName(user: { firstName?: string | null; lastName?: string | null }): string {
  return [user.firstName, user.lastName].filter(Boolean).join(' ')
}

export const MAX_PASSWORD_LENGTH = 200

const PASSWORD_MINIMUMS = {
  first: { length: 6, tooShort: 'shortPassword' },
  changed: { length: 8, tooShort: 'shortNewPassword' },
  staff: { length: 10, tooShort: 'shortStaffPassword' },
} as const
export type PasswordKind = keyof typeof PASSWORD_MINIMUMS

export function passwordSchema(kind: PasswordKind, whenMissing: Wording): z.ZodString {
  const { length, tooShort } = PASSWORD_MINIMUMS[kind]
  return z
    .string(saying(whenMissing))
    .regex(/\S/, { ...saying(whenMissing), abort: true })
    .min(length, saying(fault((says) => says[tooShort]({ count: length }))))
    .max(MAX_PASSWORD_LENGTH, saying(fault((says) => says.longPassword({ count: MAX_PASSWORD_LENGTH }))))
}

/** Where to go after signing in: a path on this site, or null for anything that could leave it. */
export function localPath(wanted: unknown): string | null {
  if (typeof wanted !== 'string' || !wanted.startsWith('/') || wanted.length > 500) return null
  const here = 'http://here.invalid'
  const url = URL.canParse(wanted, here) ? new URL(wanted, here) : null
  if (url?.origin !== here || url.pathname.startsWith('//')) return null
  return url.pathname + url.search
}

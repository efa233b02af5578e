import { can } from '@access/permissions'

import { localPath } from '@/domain/account'
import { type Locale, pathIn } from '@/domain/locale'
import type { User } from '@/payload-types'
import { withParams } from '@/ui/search-params'

export const SIGN_IN_PATH = '/auth'
export const CALLBACK_PATH = '/auth/callback'
export const SETUP_PASSWORD_PATH = '/auth/setup-password'
export const SECOND_STEP_PATH = '/auth/dos-pasos'
export const ACCOUNT_PATH = '/cuenta'
export const USERS_PATH = '/admin/ajustes/usuarios'
export const NOT_ALLOWED_PATH = '/admin/sin-permiso'

export function homeOf(user: Pick<User, 'role' | 'secondStep'>): string {
  return can(user, 'serve') ? '/admin' : ACCOUNT_PATH
}

/** Where to go on to, in that language unless it is the back office's. What could leave the site becomes the account. */
export function onwardPath(locale: Locale, wanted: unknown): string {
  const path = localPath(wanted) ?? ACCOUNT_PATH
  if (/^\/(admin|api)\b/.test(path)) return path
  // Without its prefix, `/eu//example.com` is another site.
  return localPath(pathIn(locale, path)) ?? pathIn(locale, ACCOUNT_PATH)
}

export function signInPath(locale: Locale, next?: string | null): string {
  return pathIn(locale, withParams(SIGN_IN_PATH, { next: next && onwardPath(locale, next) }))
}

import { can } from '@access/permissions'

import type { User } from '@/payload-types'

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

import { can } from '@access/permissions'

import type { User } from '@/payload-types'

export const SIGN_IN_PATH = '/auth'
export const CALLBACK_PATH = '/auth/callback'
export const SETUP_PASSWORD_PATH = '/auth/setup-password'
export const ACCOUNT_PATH = '/cuenta'
export const USERS_PATH = '/admin/ajustes/usuarios'

export function homeOf(user: Pick<User, 'role'>): string {
  return can(user, 'serve') ? '/admin' : ACCOUNT_PATH
}

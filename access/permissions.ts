import type { Role } from '@/domain/account'

const PERMISSIONS = ['serve', 'pay', 'manageAccounts', 'manageData', 'configure'] as const
/** docs/security.md says what each one opens. `serve`, the day's work, is also the way into the back office. */
export type Permission = (typeof PERMISSIONS)[number]

const GRANTED: Record<Role, readonly Permission[]> = { customer: [], admin: PERMISSIONS }

export function can(user: { role?: Role } | null | undefined, permission: Permission): boolean {
  return GRANTED[user?.role ?? 'customer'].includes(permission)
}

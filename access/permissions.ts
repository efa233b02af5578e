import { isStaff, type Role, type SecondStepState } from '@/domain/account'

const PERMISSIONS = ['serve', 'pay', 'manageAccounts', 'manageData', 'configure'] as const
/** docs/security.md says what each one opens. `serve`, the day's work, is also the way into the back office. */
export type Permission = (typeof PERMISSIONS)[number]

const GRANTED: Record<Role, readonly Permission[]> = {
  customer: [],
  assistant: ['serve'],
  admin: PERMISSIONS,
}

type Someone = { role?: Role; secondStep?: SecondStepState | null } | null | undefined

/** Staff who owe the second step can do nothing until they have set it up. */
export function can(user: Someone, permission: Permission): boolean {
  return user?.secondStep !== 'due' && GRANTED[user?.role ?? 'customer'].includes(permission)
}

/** Staff who neither see bank details and NIFs, nor decide anything about a payment. */
export function isKeptFromMoney(user: Someone): boolean {
  return isStaff(user) && !can(user, 'pay')
}

import { can, type Permission } from '@access/permissions'
import type { PayloadRequest } from 'payload'

import { isStaff } from '@/domain/account'
import { fault } from '@/domain/faults'
import { Refusal } from '@/domain/refusal'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import type { User } from '@/payload-types'

import { databaseAway } from '../database/away'
import { isSessionUnchecked } from './session-strategy'

/** Before taking a request without a user for a stranger's. */
export function requireCheckedSession(req: PayloadRequest): void {
  if (isSessionUnchecked(req)) throw databaseAway()
}

/** The signed-in person, with the id of the session that they are using. */
export function requireSignedIn({ user }: PayloadRequest): User & { _sid?: string } {
  if (!user)
    throw new Refusal(
      'signed_out',
      fault((says) => says.signedOut),
    )
  return user
}

/** What to tell someone who lacks a permission. */
export function whyNot(user: User): string {
  if (user.secondStep === 'due') return 'Activa la verificación en dos pasos para seguir trabajando'
  return OBSTACLES[isStaff(user) ? 'admin_only' : 'staff_only'].text
}

export function requirePermission(req: PayloadRequest, permission: Permission): void {
  const user = requireSignedIn(req)
  if (!can(user, permission)) throw new Refusal('staff_only', whyNot(user))
}

import type { Permission } from '@access/permissions'
import type { PayloadRequest } from 'payload'

import type { Result } from '@/domain/result'
import { requirePermission } from '@/platform/auth/guards'
import { attempt } from '@/platform/requests/attempt'

import type { Actor } from './actor'

export function asStaff<Value>(
  req: PayloadRequest,
  permission: Permission,
  whenBroken: string,
  work: (actor: Actor) => Promise<Value>,
): Promise<Result<Value>> {
  return attempt(req, whenBroken, () => {
    requirePermission(req, permission)
    return work({ req, now: new Date(), as: 'staff' })
  })
}

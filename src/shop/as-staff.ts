import type { PayloadRequest } from 'payload'

import type { Result } from '@/domain/result'
import { requireStaff } from '@/platform/auth/guards'
import { attempt } from '@/platform/requests/attempt'

import type { Actor } from './actor'

export function asStaff<Value>(
  req: PayloadRequest,
  whenBroken: string,
  work: (actor: Actor) => Promise<Value>,
): Promise<Result<Value>> {
  return attempt(req, whenBroken, () => {
    requireStaff(req)
    return work({ req, now: new Date(), as: 'staff' })
  })
}

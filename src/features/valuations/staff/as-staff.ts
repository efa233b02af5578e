import type { PayloadRequest } from 'payload'

import type { Result } from '@/domain/result'
import { attempt } from '@/platform/attempt'
import { requireStaff } from '@/platform/guards'

import type { Actor } from '../actor'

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

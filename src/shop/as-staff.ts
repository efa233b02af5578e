import type { Permission } from '@access/permissions'
import type { Endpoint, PayloadRequest } from 'payload'

import type { Result } from '@/domain/result'
import { requirePermission } from '@/platform/auth/guards'
import { attempt } from '@/platform/requests/attempt'
import { fileOrRefusal } from '@/platform/requests/download'

import type { Actor } from './actor'

/** Whoever is behind a request that has been let in: staff, or the shop itself if nobody is signed in. */
export function actorOf(req: PayloadRequest): Actor {
  return { req, now: new Date(), as: req.user ? 'staff' : 'shop' }
}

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

export function fileEndpoint(
  path: string,
  permission: Permission,
  whenBroken: string,
  work: (actor: Actor) => Promise<Response>,
): Endpoint {
  return {
    method: 'get',
    path,
    handler: (req) => asStaff(req, permission, whenBroken, work).then(fileOrRefusal),
  }
}

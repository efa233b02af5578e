import { can, type Permission } from '@access/permissions'
import type { PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'
import type { User } from '@/payload-types'

/** The signed-in person, with the id of the session that they are using. */
export function requireSignedIn({ user }: PayloadRequest): User & { _sid?: string } {
  if (!user) throw new Refusal('signed_out', 'Tu sesión ha caducado: vuelve a iniciar sesión')
  return user
}

export function requirePermission(req: PayloadRequest, permission: Permission): void {
  if (!can(requireSignedIn(req), permission))
    throw new Refusal('staff_only', 'Solo el personal de la tienda puede hacer esto')
}

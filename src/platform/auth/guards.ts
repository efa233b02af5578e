import type { PayloadRequest } from 'payload'

import { isStaff } from '@/domain/account'
import { Refusal } from '@/domain/refusal'
import type { User } from '@/payload-types'

/** The signed-in person, with the id of the session that they are using. */
export function requireSignedIn({ user }: PayloadRequest): User & { _sid?: string } {
  if (!user) throw new Refusal('signed_out', 'Tu sesión ha caducado: vuelve a iniciar sesión')
  return user
}

export function requireStaff(req: PayloadRequest): User {
  const user = requireSignedIn(req)
  if (!isStaff(user)) throw new Refusal('staff_only', 'Solo el personal de la tienda puede hacer esto')
  return user
}

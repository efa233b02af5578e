import type { Permission } from '@access/permissions'
import type { PayloadRequest } from 'payload'

import { fullName } from '@/domain/account'
import { BY_FAMILY } from '@/domain/valuation/names'
import { requirePermission } from '@/platform/auth/guards'

/** Who asks for a change, and when. A use case checks the claim against who is signed in. */
export interface Actor {
  req: PayloadRequest
  now: Date
  /** `shop` is the shop acting by itself, with the rights of staff and nobody signed in. */
  as: 'staff' | 'family' | 'shop'
  /** The token of the private link through which a family acts, whoever may be signed in. */
  link?: string
}

export function requireUnlessShop({ req, as }: Actor, permission: Permission): void {
  if (as !== 'shop') requirePermission(req, permission)
}

export const BY_SHOP = 'La tienda'

/** The account that goes with `nameOf`, if that is a person's name. */
export function accountOf({ req: { user }, as, link }: Actor): number | null {
  return user && as !== 'shop' && !link ? user.id : null
}

export function nameOf({ req: { user }, as, link }: Actor): string {
  if (link) return BY_FAMILY
  return user && as !== 'shop' ? fullName(user) || user.email : BY_SHOP
}

/** Who signs a record of money. A family leaves no name there, because only staff's are erased from it. */
export function signatureOf(actor: Actor): { name: string; account: number | null } {
  return actor.as === 'family'
    ? { name: BY_FAMILY, account: null }
    : { name: nameOf(actor), account: accountOf(actor) }
}

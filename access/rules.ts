import type { Access, CollectionConfig, PayloadRequest, Where } from 'payload'

import { isRealOnTrial } from '@/shop/trial'

import { can, type Permission } from './permissions'

/** Use cases write through the Local API, which skips access: this leaves them as the only way in. */
export const nobody = (): boolean => false

export function needs(permission: Permission): (args: { req: PayloadRequest }) => boolean {
  return ({ req }) => can(req.user, permission)
}

/** Staff with the permission see every record; a customer sees those whose `accountPath` leads to their account. */
export function staffOrOwner(permission: Permission, accountPath: string, ...andAlso: Where[]): Access {
  return ({ req: { user } }) => {
    if (!user) return false
    return can(user, permission) || { and: [{ [accountPath]: { equals: user.id } }, ...andAlso] }
  }
}

/** The same for valuations and what comes of them. On trial they are practice, which no real family sees. */
export function staffOrSeller(permission: Permission, accountPath: string, ...andAlso: Where[]): Access {
  const owned = staffOrOwner(permission, accountPath, ...andAlso)
  return async (args) => {
    const { user } = args.req
    // Matching nothing, where a plain no would turn an empty list into an error.
    if (user && !can(user, permission) && (await isRealOnTrial(args.req, user)))
      return { id: { exists: false } }
    return owned(args)
  }
}

type Operations = Required<NonNullable<CollectionConfig['access']>>
type Rules = Partial<Record<Exclude<keyof Operations, 'admin'>, Permission | Access>> & { admin?: Permission }

/** Payload opens any operation that has no rule to everyone signed in. Here it is closed unless named. */
export function allow(rules: Rules): Operations {
  const rule = (given: Permission | Access = nobody): Access =>
    typeof given === 'string' ? needs(given) : given
  return {
    admin: rules.admin ? needs(rules.admin) : nobody,
    create: rule(rules.create),
    read: rule(rules.read),
    readVersions: rule(rules.readVersions),
    update: rule(rules.update),
    delete: rule(rules.delete),
    unlock: rule(rules.unlock),
  }
}

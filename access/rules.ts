import type { Access, CollectionConfig, PayloadRequest, Where } from 'payload'

import { isStaff } from '@/domain/account'
import { isRealOnTrial } from '@/shop/trial'

/** Use cases write through the Local API, which skips access: this leaves them as the only way in. */
export const nobody = (): boolean => false

export const staff = ({ req }: { req: PayloadRequest }): boolean => isStaff(req.user)

/** Staff see every record; a customer sees those whose `accountPath` leads to their account. */
export function staffOrOwner(accountPath: string, ...andAlso: Where[]): Access {
  return ({ req: { user } }) => {
    if (!user) return false
    return isStaff(user) || { and: [{ [accountPath]: { equals: user.id } }, ...andAlso] }
  }
}

/** The same for valuations and what comes of them. On trial they are practice, which no real family sees. */
export function staffOrSeller(accountPath: string, ...andAlso: Where[]): Access {
  const owned = staffOrOwner(accountPath, ...andAlso)
  return async (args) => {
    const { user } = args.req
    // Matching nothing, where a plain no would turn an empty list into an error.
    if (user && !isStaff(user) && (await isRealOnTrial(args.req, user))) return { id: { exists: false } }
    return owned(args)
  }
}

type Operations = Required<NonNullable<CollectionConfig['access']>>

/** Payload opens any operation that has no rule to everyone signed in. Here it is closed unless named. */
export function allow(rules: Partial<Operations>): Operations {
  return {
    admin: nobody,
    create: nobody,
    read: nobody,
    readVersions: nobody,
    update: nobody,
    delete: nobody,
    unlock: nobody,
    ...rules,
  }
}

import type { Access, CollectionConfig, PayloadRequest, Where } from 'payload'

import { isStaff } from '@/domain/account'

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

import type { PayloadRequest } from 'payload'

import type { User } from '@/payload-types'
import { inTransaction } from '@/platform/database/transaction'

import { refusal } from '../texts/es'
import { createAccount, lockAccountByEmail, passwordFields, updateAccount } from './accounts'
import { issueLink, spendLink } from './links'
import { type SignedIn, startSession } from './sessions'

interface Credentials {
  email: string
  password?: string
}

export async function hasAdmin(req: PayloadRequest): Promise<boolean> {
  return (
    (await req.payload.count({ collection: 'users', where: { role: { equals: 'admin' } }, req })).totalDocs >
    0
  )
}

/**
 * An account that becomes staff loses its password and sessions: they were made under a customer's
 * weaker rules, perhaps by someone who never owned the address.
 */
export function makeAdmin(outer: PayloadRequest, { email, password }: Credentials, now: Date): Promise<User> {
  return inTransaction(outer, async (req) => {
    const user = await lockAccountByEmail(req, email)
    const staff = {
      role: 'admin',
      confirmedAt: user?.confirmedAt ?? now.toISOString(),
      sample: false,
    } as const
    if (!user) return createAccount(req, { email, password, ...staff })
    if (user.role === 'admin' && password === undefined) return user
    return updateAccount(req, user.id, { ...staff, ...passwordFields(password) })
  })
}

/** Creates or recovers an admin, and gives the link with which they choose a password. */
export function adminRecoveryLink(outer: PayloadRequest, email: string, now: Date): Promise<string> {
  return inTransaction(outer, async (req) => {
    const user = await makeAdmin(req, { email }, now)
    return (await issueLink(req, { kind: 'recovery', user: user.id }, now)).url
  })
}

export function becomeFirstAdmin(
  outer: PayloadRequest,
  { code, ...credentials }: Required<Credentials> & { code: string },
  now: Date,
): Promise<SignedIn> {
  return inTransaction(outer, async (req) => {
    const link = await spendLink(req, code, now)
    if (link.kind !== 'first_admin' || (await hasAdmin(req))) throw refusal('bad_link')
    return startSession(req, (await makeAdmin(req, credentials, now)).id)
  })
}

import type { PayloadRequest } from 'payload'

import type { User } from '@/payload-types'
import { requirePermission } from '@/platform/auth/guards'
import { idOf } from '@/platform/database/relation'
import { inTransaction } from '@/platform/database/transaction'

import { refusal } from '../refusals'
import { createAccount, isConfirmedAddress, lockAccount, lockAccountByEmail } from './accounts'
import { askForEmailChange } from './change-email'
import { clientWithEmail } from './link-client'
import { mailLink } from './links'

export type Invitation = 'invite' | 'recovery' | 'email_change'

/**
 * Someone who already has an account is sent a way back into it instead. A client whose account has another
 * address is asked to move it to this one, since a second account would see nothing.
 */
export function invite(outer: PayloadRequest, email: string, now: Date): Promise<Invitation> {
  requirePermission(outer, 'manageAccounts')
  return inTransaction(outer, async (req) => {
    const client = await clientWithEmail(req, email)
    if (client?.account && !(await isConfirmedAddress(req, email))) {
      await askForEmailChange(req, await lockAccount(req, idOf(client.account)), email, now)
      return 'email_change'
    }
    const existing = await lockAccountByEmail(req, email)
    const user = existing ?? (await createAccount(req, { email, role: 'customer' }))
    const kind = user.confirmedAt ? 'recovery' : 'invite'
    await mailLink(req, kind, user, now)
    return kind
  })
}

/** From a row of the list, whose address may since have been changed or erased: that must not make a new account. */
export async function inviteAgain(
  req: PayloadRequest,
  { id, email }: Pick<User, 'id' | 'email'>,
  now: Date,
): Promise<Invitation> {
  requirePermission(req, 'manageAccounts')
  const user = await req.payload.findByID({ collection: 'users', id, disableErrors: true, req })
  if (user?.email !== email) throw refusal(user ? 'stale' : 'unknown_account')
  return invite(req, email, now)
}

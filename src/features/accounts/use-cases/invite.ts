import type { PayloadRequest } from 'payload'

import { requireStaff } from '@/platform/auth/guards'
import { inTransaction } from '@/platform/database/transaction'

import { createAccount, lockAccountByEmail } from './accounts'
import { clientWithEmail } from './link-client'
import { mailLink } from './links'

/** Someone who already has an account is sent a way back into it instead. */
export function invite(outer: PayloadRequest, email: string, now: Date): Promise<'invite' | 'recovery'> {
  requireStaff(outer)
  return inTransaction(outer, async (req) => {
    const existing = await lockAccountByEmail(req, email)
    const sample = (await clientWithEmail(req, email))?.sample ?? false
    const user = existing ?? (await createAccount(req, { email, role: 'customer', sample }))
    const kind = user.confirmedAt ? 'recovery' : 'invite'
    await mailLink(req, kind, user, now)
    return kind
  })
}

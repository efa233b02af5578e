import type { PayloadRequest } from 'payload'

import type { User } from '@/payload-types'
import { inTransaction } from '@/platform/database/transaction'
import { requireSignedIn } from '@/platform/guards'

import { refusal } from '../texts'
import { lockAccount, passwordFields, updateAccount } from './accounts'

/** Without knowing the old password: when there is none, or in the session that a recovery link opened. */
export function maySetPassword(user: User, sid: string | undefined): boolean {
  return !user.hasPassword || (sid !== undefined && user.recoverySession === sid)
}

export function setPassword(outer: PayloadRequest, password: string): Promise<User> {
  const { id, _sid } = requireSignedIn(outer)
  return inTransaction(outer, async (req) => {
    if (!maySetPassword(await lockAccount(req, id), _sid)) throw refusal('current_password_needed')
    return updateAccount(req, id, passwordFields(password))
  })
}

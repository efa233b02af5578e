import type { PayloadRequest } from 'payload'

import type { User } from '@/payload-types'
import { requireSignedIn } from '@/platform/auth/guards'

import { refusal } from '../refusals'
import { lockAccount, passwordFields, updateAccount } from './accounts'
import { pendingEmailOf, revokeLinks } from './links'
import { inPasswordTransaction, openSession, withPasswordTry } from './sessions'

const RECOVERY_WINDOW_MS = 3_600_000

/** Without knowing the old password: when there is none, or in the first hour of a session that a recovery link opened. */
export function maySetPassword(user: User, sid: string | undefined, now: Date): boolean {
  const began = user.sessions?.find(({ id }) => id === sid && id === user.recoverySession)?.createdAt
  return (
    !user.hasPassword || (typeof began === 'string' && now.getTime() - Date.parse(began) < RECOVERY_WINDOW_MS)
  )
}

export interface PasswordSet {
  user: User
  /** The address that the account was about to move to. Whoever knew the old password may have asked for that. */
  cancelledEmail?: string
}

async function store(req: PayloadRequest, id: number, password: string, now: Date): Promise<PasswordSet> {
  const cancelledEmail = await pendingEmailOf(req, id, now)
  await revokeLinks(req, id)
  return { user: await updateAccount(req, id, passwordFields(password)), cancelledEmail }
}

export function setPassword(outer: PayloadRequest, password: string, now: Date): Promise<PasswordSet> {
  const { id, _sid } = requireSignedIn(outer)
  return inPasswordTransaction(outer, async (req) => {
    if (!maySetPassword(await lockAccount(req, id), _sid, now)) throw refusal('current_password_needed')
    return store(req, id, password, now)
  })
}

export function changePassword(
  outer: PayloadRequest,
  { current, password }: { current?: string; password: string },
  now = new Date(),
): Promise<PasswordSet> {
  const { id, email } = requireSignedIn(outer)
  return withPasswordTry(outer, email, async (req) => {
    const user = await lockAccount(req, id)
    if (user.hasPassword) {
      if (!current) throw refusal('wrong_current_password')
      await openSession(req, user, current, refusal('wrong_current_password'))
    }
    return store(req, id, password, now)
  })
}

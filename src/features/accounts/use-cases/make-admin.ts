import type { PayloadRequest } from 'payload'

import { isStaff, type StaffRole } from '@/domain/account'
import type { User } from '@/payload-types'
import { forgetTries } from '@/platform/auth/rate-limit'
import { inTransaction } from '@/platform/database/transaction'

import { refusal } from '../refusals'
import { createAccount, lockAccountByEmail, passwordFields, updateAccount } from './accounts'
import { issueLink, spendLink } from './links'
import { requireAnotherAdmin } from './roles'
import { forgetSecondStep } from './second-step'
import { endSessions, type SignedIn, startSession } from './sessions'

interface Credentials {
  email: string
  password?: string
  role?: StaffRole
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
export function makeAdmin(
  outer: PayloadRequest,
  { email, password, role = 'admin' }: Credentials,
  now: Date,
): Promise<User> {
  return inTransaction(outer, async (req) => {
    const user = await lockAccountByEmail(req, email)
    const staff = {
      role,
      confirmedAt: user?.confirmedAt ?? now.toISOString(),
      sample: false,
    } as const
    if (!user) return createAccount(req, { email, password, ...staff })
    if (user.role === 'admin' && role !== 'admin') await requireAnotherAdmin(req, user.id)
    if (isStaff(user) && password === undefined)
      return user.role === role ? user : updateAccount(req, user.id, { role })
    return updateAccount(req, user.id, { ...staff, ...passwordFields(password) })
  })
}

/**
 * The way back: it creates or recovers a staff account, and gives the link with which they choose a password.
 * Unless a role is named, an assistant stays one: losing her phone must not hand her every IBAN.
 */
export function staffRecoveryLink(
  outer: PayloadRequest,
  { email, role: named }: Omit<Credentials, 'password'>,
  now: Date,
): Promise<{ url: string; role: StaffRole; hadSecondStep: boolean }> {
  return inTransaction(outer, async (req) => {
    const role =
      named ?? ((await lockAccountByEmail(req, email))?.role === 'assistant' ? 'assistant' : 'admin')
    const { id, secondStep } = await makeAdmin(req, { email, role }, now)
    const hadSecondStep = secondStep === 'on'
    await forgetSecondStep(req, id)
    // The phone that was lost may be signed in.
    if (hadSecondStep) await endSessions(req, id)
    await forgetTries(req, [email])
    const { url } = await issueLink(req, { kind: 'recovery', user: id }, now)
    return { url, role, hadSecondStep }
  })
}

export function becomeFirstAdmin(
  outer: PayloadRequest,
  { code, ...credentials }: { code: string; email: string; password: string },
  now: Date,
): Promise<SignedIn> {
  return inTransaction(outer, async (req) => {
    const link = await spendLink(req, code, now)
    if (link.kind !== 'first_admin' || (await hasAdmin(req))) throw refusal('bad_link')
    return startSession(req, (await makeAdmin(req, credentials, now)).id)
  })
}

import { AuthenticationError, getFieldsToSign, jwtSign, logoutOperation, type PayloadRequest } from 'payload'
import { addSessionToUser } from 'payload/shared'

import type { Refusal } from '@/domain/refusal'
import type { User } from '@/payload-types'
import { countTry } from '@/platform/auth/rate-limit'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { inTurn } from '@/platform/runtime/turns'

import { PASSWORD_TRIES } from '../allowances'
import { refusal } from '../refusals'
import { lockAccount, lockAccountByEmail } from './accounts'
import { inTwoSteps, passSecondStep, stoppedAtSecondStep } from './second-step'

export interface SignedIn {
  user: User
  token: string
}

/** Signs a person in without a password, once a link has proved who they are. It stands in for no second step. */
export async function startSession(
  req: PayloadRequest,
  id: number,
  otp?: string,
  now = new Date(),
): Promise<SignedIn & { sid?: string }> {
  const { payload } = req
  const collectionConfig = payload.collections.users.config
  const user = await lockAccount(req, id)
  await passSecondStep(req, id, otp, now)
  // Payload writes this whole row back, so it must be the stored one, password hash and all.
  const row = await payload.db.findOne<User>({ collection: 'users', where: { id: { equals: id } }, req })
  if (!row) throw refusal('bad_link')

  const { sid } = await addSessionToUser({ collectionConfig, payload, req, user: row })
  const { token } = await jwtSign({
    fieldsToSign: getFieldsToSign({ collectionConfig, email: user.email, sid, user }),
    secret: payload.secret,
    tokenExpiration: collectionConfig.auth.tokenExpiration,
  })
  return { user, token, sid }
}

/**
 * Checks a password and opens a session with it. The account must be locked: Payload reads it without
 * a lock and writes it back, which would undo a simultaneous sign-in or change of password.
 */
export async function openSession(
  req: PayloadRequest,
  user: User,
  password: string,
  whenWrong: Refusal,
): Promise<SignedIn> {
  try {
    // On a copy of the request, because Payload makes whoever signs in its user.
    const { token } = await req.payload.login({
      collection: 'users',
      data: { email: user.email, password },
      req: { ...req },
    })
    if (!token) throw new Error('Payload gave no token')
    return { user, token }
  } catch (error) {
    throw error instanceof AuthenticationError ? whenWrong : error
  }
}

/** For work that hashes a password, which is slow on purpose: a crowd at the door waits, and the counter does not. */
export function inPasswordTransaction<Value>(
  outer: PayloadRequest,
  work: (req: PayloadRequest) => Promise<Value>,
): Promise<Value> {
  return inTurn('passwords', () => inTransaction(outer, work))
}

/** Runs work that checks a password, within the limit on wrong ones. */
export async function withPasswordTry<Value>(
  outer: PayloadRequest,
  email: string,
  work: (req: PayloadRequest) => Promise<Value>,
): Promise<Value> {
  const giveBack = await countTry(outer, PASSWORD_TRIES, email)
  const value = await inPasswordTransaction(outer, work).catch(async (error: unknown) => {
    if (stoppedAtSecondStep(error)) await giveBack()
    throw error
  })
  await giveBack()
  return value
}

export function signIn(
  outer: PayloadRequest,
  credentials: { email: string; password: string; otp?: string },
  now = new Date(),
): Promise<SignedIn> {
  const { email, password } = credentials
  return inTwoSteps(outer, credentials, (otp) =>
    withPasswordTry(outer, email, async (req) => {
      const user = await lockAccountByEmail(req, email)
      if (!user) throw refusal('wrong_credentials')
      const signedIn = await openSession(req, user, password, refusal('wrong_credentials'))
      // Said only to someone who knows the password. The rollback takes the new session with it.
      if (!user.confirmedAt) throw refusal('unconfirmed')
      await passSecondStep(req, user.id, otp, now)
      return signedIn
    }),
  )
}

export async function endSessions(req: PayloadRequest, lockedAccount: number, except = ''): Promise<void> {
  await query(req, sql`delete from users_sessions where _parent_id = ${lockedAccount} and id <> ${except}`)
}

export async function signOut(outer: PayloadRequest): Promise<void> {
  const { user } = outer
  if (!user) return
  await inTransaction(outer, async (req) => {
    await lockAccount(req, user.id)
    await logoutOperation({ collection: req.payload.collections.users, req })
  })
}

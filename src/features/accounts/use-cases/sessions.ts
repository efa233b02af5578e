import { AuthenticationError, getFieldsToSign, jwtSign, logoutOperation, type PayloadRequest } from 'payload'
import { addSessionToUser } from 'payload/shared'

import type { User } from '@/payload-types'
import { inTransaction } from '@/platform/database/transaction'

import { refusal } from '../texts'
import { lockAccount, lockAccountByEmail } from './accounts'

export interface SignedIn {
  user: User
  token: string
}

/** Signs a person in without a password, once a link has proved who they are. */
export async function startSession(req: PayloadRequest, id: number): Promise<SignedIn & { sid?: string }> {
  const { payload } = req
  const collectionConfig = payload.collections.users.config
  const user = await lockAccount(req, id)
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

export function signIn(
  outer: PayloadRequest,
  credentials: { email: string; password: string },
): Promise<SignedIn> {
  return inTransaction(outer, async (req) => {
    // Payload reads the account without a lock and writes it back, which would undo a simultaneous
    // sign-in or change of password.
    const user = await lockAccountByEmail(req, credentials.email)
    if (!user) throw refusal('wrong_credentials')
    try {
      const { token } = await req.payload.login({ collection: 'users', data: credentials, req })
      if (!token) throw new Error('Payload gave no token')
      return { user, token }
    } catch (error) {
      throw error instanceof AuthenticationError ? refusal('wrong_credentials') : error
    }
  })
}

export async function signOut(outer: PayloadRequest): Promise<void> {
  const { user } = outer
  if (!user) return
  await inTransaction(outer, async (req) => {
    await lockAccount(req, user.id)
    await logoutOperation({ collection: req.payload.collections.users, req })
  })
}

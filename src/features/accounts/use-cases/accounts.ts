import { randomBytes } from 'node:crypto'

import type { PayloadRequest } from 'payload'

import type { User } from '@/payload-types'
import { lockName, lockRow } from '@/platform/database/query'

import { refusal } from '../refusals'

export async function lockAccount(req: PayloadRequest, id: number): Promise<User> {
  await lockRow(req, 'users', id)
  const user = await req.payload.findByID({ collection: 'users', id, disableErrors: true, req })
  if (!user) throw refusal('unknown_account')
  return user
}

/** Locks the address as well, so that nobody can take it between this look and the write that follows. */
export async function lockAccountByEmail(req: PayloadRequest, email: string): Promise<User | null> {
  await lockName(req, `email:${email}`)
  const where = { email: { equals: email } }
  const [user] = (await req.payload.find({ collection: 'users', where, pagination: false, req })).docs
  return user ? lockAccount(req, user.id) : null
}

export async function isConfirmedAddress(req: PayloadRequest, email: string): Promise<boolean> {
  const where = { email: { equals: email }, confirmedAt: { exists: true } }
  return (await req.payload.count({ collection: 'users', where, req })).totalDocs > 0
}

/** Setting a password ends every session but the one that sets it. With none given, nobody knows the new one. */
export function passwordFields(password?: string): {
  password: string
  hasPassword: boolean
  recoverySession: null
} {
  return {
    password: password ?? randomBytes(32).toString('base64url'),
    hasPassword: password !== undefined,
    recoverySession: null,
  }
}

type NewAccount = Pick<User, 'email' | 'role'> &
  Partial<
    Pick<
      User,
      | 'firstName'
      | 'lastName'
      | 'phone'
      | 'birthDate'
      | 'language'
      | 'confirmedAt'
      | 'sample'
      | 'password'
      | 'signUpHash'
    >
  >

/** One at a sample family's address is a sample too, whether it is invited or registers. */
export async function createAccount(
  req: PayloadRequest,
  { password, ...account }: NewAccount,
): Promise<User> {
  const where = { email: { equals: account.email }, sample: { equals: true } }
  const { totalDocs: samples } = await req.payload.count({ collection: 'clients', where, req })
  const data = {
    sample: samples > 0,
    linkOnHold: false,
    renamed: false,
    ...account,
    ...passwordFields(password ?? undefined),
  }
  return req.payload.create({ collection: 'users', data, req })
}

export function updateAccount(req: PayloadRequest, id: number, data: Partial<User>): Promise<User> {
  return req.payload.update({ collection: 'users', id, data, req })
}

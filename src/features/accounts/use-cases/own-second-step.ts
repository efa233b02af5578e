import bwip from 'bwip-js/node'
import type { PayloadRequest } from 'payload'

import { isStaff } from '@/domain/account'
import { Refusal } from '@/domain/refusal'
import type { SecondStep, User } from '@/payload-types'
import { requireSignedIn, whyNot } from '@/platform/auth/guards'
import { hashOfRecoveryCode, keyAddress, newKey, newRecoveryCodes } from '@/platform/auth/totp'
import { inTransaction } from '@/platform/database/transaction'

import { refusal } from '../refusals'
import { lockAccount } from './accounts'
import { forgetSecondStep, secondStepOf, spendAppCode, updateSecondStep, withCodeTry } from './second-step'
import { endSessions, openSession, withPasswordTry } from './sessions'

/** By role, not by permission: those who owe the second step have none. */
export function requireStaffAccount(req: PayloadRequest): ReturnType<typeof requireSignedIn> {
  const user = requireSignedIn(req)
  if (!isStaff(user)) throw new Refusal('staff_only', whyNot(user))
  return user
}

/** A session left open on the counter's tablet is not enough to change how its owner signs in. */
async function withOwnPassword<Value>(
  outer: PayloadRequest,
  password: string,
  work: (req: PayloadRequest, user: User, step?: SecondStep) => Promise<Value>,
): Promise<Value> {
  const { id, email } = requireStaffAccount(outer)
  return withPasswordTry(outer, email, async (req) => {
    const user = await lockAccount(req, id)
    await openSession(req, user, password, refusal('wrong_password'))
    return work(req, user, await secondStepOf(req, id))
  })
}

async function replaceRecoveryCodes(req: PayloadRequest, step: SecondStep): Promise<string[]> {
  const codes = newRecoveryCodes()
  await updateSecondStep(req, step, { recoveryHashes: codes.map(hashOfRecoveryCode) })
  return codes
}

export interface Pairing {
  key: string
  address: string
  /** The address, as an image. */
  qr: string
}

/** The only time that a key is shown. */
export function beginSecondStep(outer: PayloadRequest, password: string): Promise<Pairing> {
  return withOwnPassword(outer, password, async (req, user, step) => {
    if (step?.confirmed) throw refusal('second_step_on')
    await forgetSecondStep(req, user.id)
    const key = newKey()
    const unused = { confirmed: false, lastPeriod: 0, recoveryHashes: [] }
    const data = { user: user.id, encryptedKey: req.payload.encrypt(key), ...unused }
    await req.payload.create({ collection: 'second-steps', data, req })

    const { name } = await req.payload.findGlobal({ slug: 'shop', req })
    const address = keyAddress(key, name, user.email)
    const svg = bwip.toSVG({ bcid: 'qrcode', text: address })
    return { key, address, qr: `data:image/svg+xml;base64,${btoa(svg)}` }
  })
}

/** Turns it on, ends the sessions that were opened without it, and gives the recovery codes. */
export async function confirmSecondStep(outer: PayloadRequest, otp: string, now: Date): Promise<string[]> {
  const { id, email, _sid } = requireStaffAccount(outer)
  return withCodeTry(outer, email, () =>
    inTransaction(outer, async (req) => {
      await lockAccount(req, id)
      const step = await secondStepOf(req, id)
      if (!step || step.confirmed) throw refusal(step ? 'second_step_on' : 'second_step_off')
      await spendAppCode(req, step, otp, now)
      await updateSecondStep(req, step, { confirmed: true })
      await endSessions(req, id, _sid)
      return replaceRecoveryCodes(req, step)
    }),
  )
}

export function renewRecoveryCodes(outer: PayloadRequest, password: string): Promise<string[]> {
  return withOwnPassword(outer, password, (req, _, step) => {
    if (!step?.confirmed) throw refusal('second_step_off')
    return replaceRecoveryCodes(req, step)
  })
}

/** It ends the other sessions too: the usual reason is a lost phone, which may be signed in. */
export async function removeSecondStep(outer: PayloadRequest, password: string): Promise<void> {
  const { _sid } = requireStaffAccount(outer)
  await withOwnPassword(outer, password, async (req, { id }) => {
    await forgetSecondStep(req, id)
    await endSessions(req, id, _sid)
  })
}

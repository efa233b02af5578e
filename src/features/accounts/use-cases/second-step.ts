import type { PayloadRequest } from 'payload'

import { isRefusal } from '@/domain/refusal'
import type { SecondStep } from '@/payload-types'
import { countTry } from '@/platform/auth/rate-limit'
import { hashOfRecoveryCode, isKey, periodOf } from '@/platform/auth/totp'

import { CODE_TRIES } from '../allowances'
import { refusal } from '../refusals'

export async function secondStepOf(req: PayloadRequest, user: number): Promise<SecondStep | undefined> {
  const where = { user: { equals: user } }
  return (await req.payload.find({ collection: 'second-steps', where, pagination: false, req })).docs[0]
}

export async function updateSecondStep(
  req: PayloadRequest,
  { id }: SecondStep,
  data: Partial<SecondStep>,
): Promise<void> {
  await req.payload.update({ collection: 'second-steps', id, data, req })
}

export async function forgetSecondStep(req: PayloadRequest, user: number): Promise<void> {
  await req.payload.db.deleteMany({ collection: 'second-steps', where: { user: { equals: user } }, req })
}

/** Null in a shop that has since changed its secret, where it decrypts to noise. */
export function keyOf({ payload }: PayloadRequest, { encryptedKey }: SecondStep): string | null {
  const key = payload.decrypt(encryptedKey)
  return isKey(key) ? key : null
}

export async function spendAppCode(
  req: PayloadRequest,
  step: SecondStep,
  otp: string,
  now: Date,
): Promise<void> {
  const key = keyOf(req, step)
  if (!key) throw refusal('unreadable_key')
  const period = periodOf(key, otp, now)
  if (period === null) throw refusal('wrong_code')
  if (period <= step.lastPeriod) throw refusal('used_code')
  await updateSecondStep(req, step, { lastPeriod: period })
}

/** Lets an account through if it has no second step, or spends a code of it. Its lock is what makes a code single-use. */
export async function passSecondStep(
  req: PayloadRequest,
  lockedAccount: number,
  otp: string | undefined,
  now: Date,
): Promise<void> {
  const step = await secondStepOf(req, lockedAccount)
  if (!step?.confirmed) return
  if (!otp) throw refusal('code_needed')
  const unused = step.recoveryHashes.filter((hash) => hash !== hashOfRecoveryCode(otp))
  if (unused.length < step.recoveryHashes.length)
    await updateSecondStep(req, step, { recoveryHashes: unused })
  else await spendAppCode(req, step, otp, now)
}

/** Whether a way in was stopped only here, so that the password or the link was right. */
export function stoppedAtSecondStep(error: unknown): boolean {
  return isRefusal(error) && error.field === 'otp'
}

/** Runs work that checks a code, within the limit on wrong ones. */
export async function withCodeTry<Value>(
  req: PayloadRequest,
  email: string,
  work: () => Promise<Value>,
): Promise<Value> {
  const giveBack = await countTry(req, CODE_TRIES, email)
  const value = await work()
  await giveBack()
  return value
}

/** Takes a way in without the code first, so that only someone with the password or the link can use up the tries. */
export async function inTwoSteps<Value>(
  req: PayloadRequest,
  { email, otp }: { email: string; otp?: string },
  enter: (otp?: string) => Promise<Value>,
): Promise<Value> {
  try {
    return await enter()
  } catch (error) {
    if (!otp || !stoppedAtSecondStep(error)) throw error
    return withCodeTry(req, email, () => enter(otp))
  }
}

'use server'

import { refresh } from 'next/cache'
import type { PayloadRequest } from 'payload'

import type { Result } from '@/domain/result'
import { runAction } from '@/platform/requests/run-action'

import { broken } from '../refusals'
import { otpRequest, passwordRequest } from '../requests'
import {
  beginSecondStep,
  confirmSecondStep,
  type Pairing,
  removeSecondStep,
  renewRecoveryCodes,
  requireStaffAccount,
} from '../use-cases/own-second-step'

/** The page is drawn again after a refusal too, since another device may have turned it on or off. */
async function act<Value>(work: (req: PayloadRequest) => Promise<Value>): Promise<Result<Value>> {
  return runAction(broken('secondStep'), (req) => {
    requireStaffAccount(req)
    refresh()
    return work(req)
  })
}

export async function beginSecondStepAction(raw: unknown): Promise<Result<Pairing>> {
  return act((req) => beginSecondStep(req, passwordRequest.parse(raw).password))
}

export async function confirmSecondStepAction(raw: unknown): Promise<Result<string[]>> {
  return act((req) => confirmSecondStep(req, otpRequest.parse(raw).otp, new Date()))
}

export async function renewRecoveryCodesAction(raw: unknown): Promise<Result<string[]>> {
  return act((req) => renewRecoveryCodes(req, passwordRequest.parse(raw).password))
}

export async function removeSecondStepAction(raw: unknown): Promise<Result<void>> {
  return act((req) => removeSecondStep(req, passwordRequest.parse(raw).password))
}

'use server'

// What anyone may call: each acts only on the caller's own session, or on proof that it is given.
import { refresh } from 'next/cache'
import { redirect, RedirectType } from 'next/navigation'
import type { PayloadRequest } from 'payload'

import { isStaff, localPath } from '@/domain/account'
import { type Failure, isPassing, type Result } from '@/domain/result'
import { refreshAfterEdit } from '@/platform/requests/refresh-after-edit'
import { runAction } from '@/platform/requests/run-action'

import { ACCOUNT_PATH, homeOf, SETUP_PASSWORD_PATH } from '../paths'
import {
  emailRequest,
  firstAdminRequest,
  linkRequest,
  newPasswordRequest,
  profileRequest,
  registerRequest,
  signInRequest,
} from '../requests'
import { FILL_REQUIRED, texts } from '../texts/es'
import { cancelOwnEmailChange } from '../use-cases/change-email'
import { becomeFirstAdmin } from '../use-cases/make-admin'
import { redeemLink } from '../use-cases/redeem-link'
import { register, requestRecovery, resendConfirmation } from '../use-cases/register'
import { signIn, signOut } from '../use-cases/sessions'
import { changePassword, setPassword } from '../use-cases/set-password'
import { updateProfile } from '../use-cases/update-profile'
import { browserMark, forgetSession, keepSession, leaveNotice, markBrowser } from './cookies'

/** On success it goes on to another page, with a word on how it went; so it only ever answers with a failure. */
async function actAndGo(
  whenBroken: string,
  work: (req: PayloadRequest) => Promise<[path: string, notice?: string]>,
): Promise<Failure> {
  const result = await runAction(whenBroken, work)
  if (!result.ok) return result
  const [path, notice] = result.value
  // The back office would not show it, and the next page of the site would show it late.
  if (notice && !path.startsWith('/admin')) await leaveNotice(notice)
  redirect(path, RedirectType.replace)
}

export async function signInAction(raw: unknown): Promise<Failure> {
  return actAndGo(texts.signIn.broken, async (req) => {
    const { next, ...credentials } = signInRequest.parse(raw)
    await keepSession(await signIn(req, credentials))
    return [localPath(next) ?? ACCOUNT_PATH, texts.signIn.welcome]
  })
}

export async function signOutAction(): Promise<Failure> {
  return actAndGo(texts.signOut.broken, async (req) => {
    await signOut(req)
    await forgetSession()
    return ['/', texts.signOut.done]
  })
}

export async function redeemLinkAction(raw: unknown): Promise<Failure> {
  return actAndGo(texts.link.broken, async (req) => {
    const { code, ...proof } = linkRequest.parse(raw)
    const redeemed = await redeemLink(req, code, { ...proof, browserMark: await browserMark() }, new Date())
    await keepSession(redeemed)
    if (redeemed.kind === 'email_change') return [`${ACCOUNT_PATH}?section=datos`, texts.link.emailChanged]
    return redeemed.choosesPassword ? [SETUP_PASSWORD_PATH] : [homeOf(redeemed.user), texts.link.confirmed]
  })
}

export async function becomeFirstAdminAction(raw: unknown): Promise<Failure> {
  return actAndGo(texts.link.broken, async (req) => {
    const signedIn = await becomeFirstAdmin(req, firstAdminRequest.parse(raw), new Date())
    await keepSession(signedIn)
    return [homeOf(signedIn.user)]
  })
}

export async function setPasswordAction(raw: unknown): Promise<Failure> {
  return actAndGo(texts.setPassword.broken, async (req) => {
    const { password } = newPasswordRequest(isStaff(req.user) ? 'staff' : 'first').parse(raw)
    const { user, cancelledEmail } = await setPassword(req, password, new Date())
    return [homeOf(user), texts.pendingEmail.afterPassword(texts.setPassword.done, cancelledEmail)]
  })
}

export async function registerAction(raw: unknown): Promise<Result<void>> {
  return runAction(texts.register.broken, async (req) =>
    register(req, registerRequest.parse(raw), await markBrowser(), new Date()),
  )
}

export async function resendConfirmationAction(raw: unknown): Promise<Result<void>> {
  return runAction(texts.recovery.broken, (req) =>
    resendConfirmation(req, emailRequest.parse(raw).email, new Date()),
  )
}

export async function requestRecoveryAction(raw: unknown): Promise<Result<void>> {
  return runAction(texts.recovery.broken, (req) =>
    requestRecovery(req, emailRequest.parse(raw).email, new Date()),
  )
}

export async function updateProfileAction(raw: unknown): Promise<Result<void>> {
  return refreshAfterEdit(
    await runAction(texts.profile.broken, (req) => updateProfile(req, profileRequest.parse(raw), new Date())),
  )
}

export async function cancelEmailChangeAction(raw: unknown): Promise<Result<void>> {
  const result = await runAction(texts.profile.broken, (req) =>
    cancelOwnEmailChange(req, emailRequest.parse(raw).email, new Date()),
  )
  if (result.ok || !isPassing(result)) refresh()
  return result
}

/** It answers with what to tell the person. */
export async function changePasswordAction(raw: unknown): Promise<Result<string>> {
  return runAction(texts.changePassword.broken, async (req) => {
    const { cancelledEmail } = await changePassword(
      req,
      newPasswordRequest(isStaff(req.user) ? 'staff' : 'changed', FILL_REQUIRED).parse(raw),
    )
    refresh()
    return texts.pendingEmail.afterPassword(texts.changePassword.done, cancelledEmail)
  })
}

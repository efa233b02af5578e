'use server'

import { isStaff, localPath } from '@/domain/account'
import type { Result } from '@/domain/result'
import { attempt } from '@/platform/attempt'
import { currentRequest } from '@/platform/current-request'

import { ACCOUNT_PATH, homeOf, SETUP_PASSWORD_PATH } from './paths'
import { firstAdminRequest, linkRequest, newPasswordRequest, signInRequest } from './requests'
import { forgetSession, keepSession } from './session-cookie'
import { texts } from './texts'
import { becomeFirstAdmin } from './use-cases/make-admin'
import { redeemLink } from './use-cases/redeem-link'
import { signIn, signOut } from './use-cases/sessions'
import { setPassword } from './use-cases/set-password'

/** Each of these answers with where to go next. */
type Destination = Promise<Result<string>>

export async function signInAction(raw: unknown): Destination {
  const req = await currentRequest()
  return attempt(req, texts.signIn.broken, async () => {
    const { next, ...credentials } = signInRequest.parse(raw)
    await keepSession((await signIn(req, credentials)).token)
    return localPath(next) ?? ACCOUNT_PATH
  })
}

export async function signOutAction(): Destination {
  const req = await currentRequest()
  return attempt(req, texts.signOut.broken, async () => {
    await signOut(req)
    await forgetSession()
    return '/'
  })
}

export async function redeemLinkAction(raw: unknown): Destination {
  const req = await currentRequest()
  return attempt(req, texts.link.broken, async () => {
    await keepSession((await redeemLink(req, linkRequest.parse(raw).code, new Date())).token)
    return SETUP_PASSWORD_PATH
  })
}

export async function becomeFirstAdminAction(raw: unknown): Destination {
  const req = await currentRequest()
  return attempt(req, texts.link.broken, async () => {
    const { user, token } = await becomeFirstAdmin(req, firstAdminRequest.parse(raw), new Date())
    await keepSession(token)
    return homeOf(user)
  })
}

export async function setPasswordAction(raw: unknown): Destination {
  const req = await currentRequest()
  return attempt(req, texts.setPassword.broken, async () => {
    const { password } = newPasswordRequest(isStaff(req.user) ? 'staff' : 'first').parse(raw)
    return homeOf(await setPassword(req, password))
  })
}

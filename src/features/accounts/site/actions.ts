'use server'

// What anyone may call: each acts only on the caller's own session, or on proof that it is given.
import { refresh } from 'next/cache'
import { redirect, RedirectType } from 'next/navigation'
import type { PayloadRequest } from 'payload'

import { isStaff } from '@/domain/account'
import { type Locale, pathIn } from '@/domain/locale'
import type { Failure, Result } from '@/domain/result'
import type { Translated } from '@/domain/wording'
import { requireSignedIn } from '@/platform/auth/guards'
import { localeOf } from '@/platform/requests/address'
import { refreshAfterEdit, refreshAfterStep } from '@/platform/requests/refresh'
import { runAction } from '@/platform/requests/run-action'
import { localeFor } from '@/shop/family-locale'

import { ACCOUNT_PATH, homeOf, onwardPath, SETUP_PASSWORD_PATH } from '../paths'
import { broken, missing } from '../refusals'
import {
  emailRequest,
  firstAdminRequest,
  languageRequest,
  linkRequest,
  newPasswordRequest,
  profileRequest,
  registerRequest,
  signInRequest,
} from '../requests'
import { formTexts } from '../texts/forms'
import { accountTexts } from '../texts/texts'
import { cancelOwnEmailChange } from '../use-cases/change-email'
import { chooseLanguage } from '../use-cases/choose-language'
import { becomeFirstAdmin } from '../use-cases/make-admin'
import { redeemLink } from '../use-cases/redeem-link'
import { register, requestRecovery, resendConfirmation } from '../use-cases/register'
import { signIn, signOut } from '../use-cases/sessions'
import { changePassword, setPassword } from '../use-cases/set-password'
import { updateProfile } from '../use-cases/update-profile'
import { browserMark, forgetSession, keepSession, leaveNotice, markBrowser } from './cookies'

const DETAILS_PATH = `${ACCOUNT_PATH}?section=datos`

/** On success it goes on to another page, with a word on how it went; so it only ever answers with a failure. */
async function actAndGo(
  whenBroken: Translated,
  work: (req: PayloadRequest, locale: Locale) => Promise<[path: string | undefined, notice?: string]>,
): Promise<Failure> {
  const result = await runAction(whenBroken, async (req) => {
    const [path, notice] = await work(req, localeOf(req))
    return { path: onwardPath(localeOf(req), path), notice }
  })
  if (!result.ok) return result
  const { path, notice } = result.value
  // The back office would not show it, and the next page of the site would show it late.
  if (notice && !path.startsWith('/admin')) await leaveNotice(notice)
  redirect(path, RedirectType.replace)
}

function afterPassword(locale: Locale, done: string, cancelledEmail?: string): string {
  return cancelledEmail
    ? `${done} ${accountTexts[locale].pendingEmail.afterPassword({ email: cancelledEmail })}`
    : done
}

export async function signInAction(raw: unknown): Promise<Failure> {
  return actAndGo(broken('signIn'), async (req, locale) => {
    const { next, ...credentials } = signInRequest.parse(raw)
    await keepSession(await signIn(req, credentials))
    return [next, accountTexts[locale].signIn.welcome]
  })
}

export async function signOutAction(): Promise<Failure> {
  return actAndGo(broken('signOut'), async (req, locale) => {
    await signOut(req)
    await forgetSession()
    return ['/', formTexts[locale].signOut.done]
  })
}

export async function redeemLinkAction(raw: unknown): Promise<Failure> {
  return actAndGo(broken('link'), async (req, locale) => {
    const words = accountTexts[locale].link
    const { code, ...proof } = linkRequest.parse(raw)
    const redeemed = await redeemLink(req, code, { ...proof, browserMark: await browserMark() }, new Date())
    await keepSession(redeemed)
    if (redeemed.kind === 'email_change') return [DETAILS_PATH, words.emailChanged]
    return redeemed.choosesPassword ? [SETUP_PASSWORD_PATH] : [homeOf(redeemed.user), words.confirmed]
  })
}

export async function becomeFirstAdminAction(raw: unknown): Promise<Failure> {
  return actAndGo(broken('link'), async (req) => {
    const signedIn = await becomeFirstAdmin(req, firstAdminRequest.parse(raw), new Date())
    await keepSession(signedIn)
    return [homeOf(signedIn.user)]
  })
}

export async function setPasswordAction(raw: unknown): Promise<Failure> {
  return actAndGo(broken('setPassword'), async (req, locale) => {
    const { password } = newPasswordRequest(isStaff(req.user) ? 'staff' : 'first').parse(raw)
    const { user, cancelledEmail } = await setPassword(req, password, new Date())
    return [homeOf(user), afterPassword(locale, accountTexts[locale].setPassword.done, cancelledEmail)]
  })
}

export async function registerAction(raw: unknown): Promise<Result<void>> {
  return runAction(broken('register'), async (req) =>
    register(req, registerRequest.parse(raw), await markBrowser(), new Date()),
  )
}

export async function resendConfirmationAction(raw: unknown): Promise<Result<void>> {
  return runAction(broken('mail'), (req) =>
    resendConfirmation(req, emailRequest.parse(raw).email, new Date()),
  )
}

export async function requestRecoveryAction(raw: unknown): Promise<Result<void>> {
  return runAction(broken('mail'), (req) => requestRecovery(req, emailRequest.parse(raw).email, new Date()))
}

export async function updateProfileAction(raw: unknown): Promise<Result<void>> {
  return refreshAfterEdit(
    await runAction(broken('profile'), (req) => updateProfile(req, profileRequest.parse(raw), new Date())),
  )
}

/** When the language is not the page's, it goes on to the page in that language. */
export async function chooseLanguageAction(raw: unknown): Promise<Result<unknown>> {
  const result = await runAction(broken('profile'), async (req) => {
    requireSignedIn(req)
    const { language } = languageRequest.parse(raw)
    await chooseLanguage(req, language)
    const locale = await localeFor(req, language)
    return locale === localeOf(req) ? null : locale
  })
  if (!result.ok || !result.value) return refreshAfterEdit(result)
  await leaveNotice(accountTexts[result.value].language.done)
  redirect(pathIn(result.value, DETAILS_PATH), RedirectType.replace)
}

export async function cancelEmailChangeAction(raw: unknown): Promise<Result<void>> {
  const result = await runAction(broken('profile'), (req) =>
    cancelOwnEmailChange(req, emailRequest.parse(raw).email, new Date()),
  )
  return refreshAfterStep(result)
}

/** It answers with what to tell the person. */
export async function changePasswordAction(raw: unknown): Promise<Result<string>> {
  return runAction(broken('changePassword'), async (req) => {
    const { cancelledEmail } = await changePassword(
      req,
      newPasswordRequest(isStaff(req.user) ? 'staff' : 'changed', missing('required')).parse(raw),
    )
    refresh()
    const locale = localeOf(req)
    return afterPassword(locale, accountTexts[locale].passwordChanged, cancelledEmail)
  })
}

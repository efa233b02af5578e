import { randomBytes } from 'node:crypto'

import { cookies } from 'next/headers'

import { SESSION_COOKIE } from '@/platform/auth/session-strategy'
import { runningShop } from '@/platform/runtime/running-shop'
import { NOTICE_COOKIE } from '@/ui/site/notice-cookie'

import type { SignedIn } from '../use-cases/sessions'

/** Lets the header of a cached page show the right links. It grants nothing. */
const ROLE_COOKIE = 'berriro-role'
const SIGN_UP_COOKIE = 'berriro-signup'
const TWO_DAYS = 2 * 24 * 60 * 60

async function set(
  name: string,
  value: string,
  options: { maxAge: number; httpOnly: boolean },
): Promise<void> {
  const { secure } = runningShop().collections.users.config.auth.cookies
  const jar = await cookies()
  jar.set(name, value, { sameSite: 'lax', path: '/', secure, ...options })
}

export async function keepSession({ user, token }: SignedIn): Promise<void> {
  const maxAge = runningShop().collections.users.config.auth.tokenExpiration
  await set(SESSION_COOKIE, token, { maxAge, httpOnly: true })
  await set(ROLE_COOKIE, user.role, { maxAge, httpOnly: false })
}

export async function forgetSession(): Promise<void> {
  const jar = await cookies()
  jar.delete(SESSION_COOKIE).delete(ROLE_COOKIE)
}

export function leaveNotice(text: string): Promise<void> {
  return set(NOTICE_COOKIE, text, { maxAge: 60, httpOnly: false })
}

export async function browserMark(): Promise<string | undefined> {
  return (await cookies()).get(SIGN_UP_COOKIE)?.value
}

/** Marks the browser that registers, so that it can confirm without typing the password again. */
export async function markBrowser(): Promise<string> {
  const mark = (await browserMark()) ?? randomBytes(24).toString('base64url')
  await set(SIGN_UP_COOKIE, mark, { maxAge: TWO_DAYS, httpOnly: true })
  return mark
}

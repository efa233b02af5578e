import { cookies } from 'next/headers'

import { runningShop } from '@/platform/running-shop'
import { SESSION_COOKIE } from '@/platform/session-strategy'

export async function keepSession(token: string): Promise<void> {
  const { tokenExpiration, cookies: settings } = runningShop().collections.users.config.auth
  const jar = await cookies()
  jar.set(SESSION_COOKIE, token, {
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.secure,
    path: '/',
    maxAge: tokenExpiration,
  })
}

export async function forgetSession(): Promise<void> {
  const jar = await cookies()
  jar.delete(SESSION_COOKIE)
}

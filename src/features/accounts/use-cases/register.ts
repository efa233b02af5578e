import type { PayloadRequest } from 'payload'

import { countTry } from '@/platform/auth/rate-limit'
import { inTransaction } from '@/platform/database/transaction'
import { localeOf } from '@/platform/requests/address'

import { RECOVERIES, RESENDS, SIGN_UPS } from '../allowances'
import { refusal } from '../refusals'
import type { Registration } from '../requests'
import { createAccount, lockAccountByEmail, passwordFields, updateAccount } from './accounts'
import { hashOf, mailLink } from './links'
import { inPasswordTransaction } from './sessions'

/** An address that nobody has confirmed is nobody's yet, so registering it again starts afresh. */
export async function register(
  outer: PayloadRequest,
  registration: Registration,
  browserMark: string,
  now: Date,
): Promise<void> {
  await countTry(outer, SIGN_UPS, registration.email)
  await inPasswordTransaction(outer, async (req) => {
    const earlier = await lockAccountByEmail(req, registration.email)
    if (earlier?.confirmedAt) throw refusal('already_registered')

    // The Spanish form is also where everybody else registers, so it says nothing of a language.
    const language = localeOf(req) === 'eu' ? ('eu' as const) : null
    const account = { ...registration, language, signUpHash: hashOf(browserMark) }
    const user = earlier
      ? await updateAccount(req, earlier.id, { ...account, ...passwordFields(account.password) })
      : await createAccount(req, { ...account, role: 'customer' })
    await mailLink(req, 'confirm', user, now)
  })
}

/** Like recovery, it answers the same whether or not the address has an account. */
export async function resendConfirmation(outer: PayloadRequest, email: string, now: Date): Promise<void> {
  await countTry(outer, RESENDS, email)
  await inTransaction(outer, async (req) => {
    const user = await lockAccountByEmail(req, email)
    if (user?.hasPassword && !user.confirmedAt) await mailLink(req, 'confirm', user, now)
  })
}

export async function requestRecovery(outer: PayloadRequest, email: string, now: Date): Promise<void> {
  await countTry(outer, RECOVERIES, email)
  await inTransaction(outer, async (req) => {
    const user = await lockAccountByEmail(req, email)
    if (user) await mailLink(req, 'recovery', user, now)
  })
}

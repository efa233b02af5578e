import type { PayloadRequest } from 'payload'

import { moveAlerts } from '@/features/alerts/use-cases/store-wishes'
import { keepMessagesWith } from '@/features/contact/use-cases/former-address'
import { queueMail } from '@/features/mail/use-cases/queue-mail'
import type { User } from '@/payload-types'
import { requireSignedIn } from '@/platform/auth/guards'
import { inTransaction } from '@/platform/database/transaction'
import { localeToAnswer } from '@/shop/family-locale'

import { refusal } from '../refusals'
import { letters } from '../texts/letters'
import { isConfirmedAddress, lockAccount, lockAccountByEmail, updateAccount } from './accounts'
import { clientOf, clientWithEmail } from './link-client'
import { mailLink, pendingEmailOf, revokeLinks } from './links'
import { manage } from './manage-accounts'

type AddressOf = Pick<User, 'id' | 'email'>

/** Nothing changes until the link is opened by someone who can also sign in to the locked account. */
export async function askForEmailChange(
  req: PayloadRequest,
  user: User,
  email: string,
  now: Date,
): Promise<void> {
  if (await isConfirmedAddress(req, email)) throw refusal('email_taken')
  await mailLink(req, 'email_change', user, now, email)
}

/** Staff ask an account to move to the address that they have put on its client. */
export function proposeEmail(outer: PayloadRequest, { id, email }: AddressOf, now: Date): Promise<void> {
  return manage(outer, id, async (req, user) => {
    if (user.email === email || (await clientOf(req, user))?.email !== email) throw refusal('stale')
    await askForEmailChange(req, user, email, now)
  })
}

/** `email` is the one on screen, so that nobody is told that a change is off when it went through, or is another. */
async function cancel(req: PayloadRequest, user: User, email: string, now: Date): Promise<void> {
  if (user.email === email) throw refusal('email_already_changed')
  if (((await pendingEmailOf(req, user.id, now)) ?? email) !== email) throw refusal('other_email_change')
  await revokeLinks(req, user.id, 'email_change')
}

export function cancelOwnEmailChange(outer: PayloadRequest, email: string, now: Date): Promise<void> {
  const { id } = requireSignedIn(outer)
  return inTransaction(outer, async (req) => cancel(req, await lockAccount(req, id), email, now))
}

export function withdrawEmailChange(
  outer: PayloadRequest,
  { id, email }: AddressOf,
  now: Date,
): Promise<void> {
  return manage(outer, id, (req, user) => cancel(req, user, email, now))
}

async function warnFormerAddress(req: PayloadRequest, user: User, email: string): Promise<void> {
  const language = await localeToAnswer(req, user.email)
  const { newEmail, ...words } = letters[language].emailChanged
  await queueMail(
    req,
    user.email,
    { ...words, facts: [[newEmail, email]], language },
    { about: { account: user.id } },
  )
}

/** The account keeps the client that it had, and gains no other, whoever's address the new one is. */
export async function applyEmailChange(req: PayloadRequest, user: User, email: string): Promise<User> {
  const holder = await lockAccountByEmail(req, email)
  if (holder?.confirmedAt) throw refusal('email_taken')
  if (holder) await req.payload.delete({ collection: 'users', id: holder.id, req })

  await warnFormerAddress(req, user, email)
  await revokeLinks(req, user.id)
  await moveAlerts(req, user.email, email)
  const client = await clientOf(req, user)
  if (client) await keepMessagesWith(req, client.id, user.email)
  if (client && !(await clientWithEmail(req, email))) {
    await req.payload.update({ collection: 'clients', id: client.id, data: { email }, req })
  }
  return updateAccount(req, user.id, { email, linkOnHold: true })
}

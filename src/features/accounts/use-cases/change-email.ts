import type { PayloadRequest } from 'payload'

import { phoneDigits } from '@/domain/search'
import { keepMessagesWith } from '@/features/contact/former-address'
import { queueMail } from '@/features/mail/queue-mail'
import type { User } from '@/payload-types'
import { requireSignedIn } from '@/platform/auth/guards'
import { countTry } from '@/platform/auth/rate-limit'
import { inTransaction } from '@/platform/database/transaction'

import { EMAIL_CHANGES } from '../allowances'
import { emailChangedLetter } from '../letters'
import type { Profile } from '../requests'
import { refusal } from '../texts'
import { lockAccount, lockAccountByEmail, updateAccount } from './accounts'
import { clientOf, clientWithEmail } from './link-client'
import { mailLink, revokeLinks } from './links'

/** The shop sends private links to its client's phone, so a new number must reach it. The name there is the shop's to keep. */
async function passOnPhone(req: PayloadRequest, user: User, phone: string): Promise<void> {
  const client = await clientOf(req, user)
  if (client) await req.payload.update({ collection: 'clients', id: client.id, data: { phone }, req })
}

/** Names and phone change now. A new address waits until a link sent to it is opened. */
export async function updateProfile(
  outer: PayloadRequest,
  { email, phone, ...names }: Profile,
  now: Date,
): Promise<void> {
  const { id, email: current } = requireSignedIn(outer)
  if (email !== current) await countTry(outer, EMAIL_CHANGES, email)

  await inTransaction(outer, async (req) => {
    const before = await lockAccount(req, id)
    const user = await updateAccount(req, id, { ...names, phone: phone || null })
    if (phone && phoneDigits(phone) !== phoneDigits(before.phone ?? '')) await passOnPhone(req, user, phone)
    if (email === user.email) return
    const where = { email: { equals: email }, confirmedAt: { exists: true } }
    if ((await req.payload.count({ collection: 'users', where, req })).totalDocs > 0)
      throw refusal('email_taken')
    await mailLink(req, 'email_change', user, now, email)
  })
}

/** The account keeps the client that it had, and gains no other, whoever's address the new one is. */
export async function applyEmailChange(req: PayloadRequest, user: User, email: string): Promise<User> {
  const holder = await lockAccountByEmail(req, email)
  if (holder?.confirmedAt) throw refusal('email_taken')
  if (holder) await req.payload.delete({ collection: 'users', id: holder.id, req })

  await queueMail(req, user.email, emailChangedLetter(email), { about: { account: user.id } })
  await revokeLinks(req, user.id)
  const client = await clientOf(req, user)
  if (client) await keepMessagesWith(req, client.id, user.email)
  if (client && !(await clientWithEmail(req, email))) {
    await req.payload.update({ collection: 'clients', id: client.id, data: { email }, req })
  }
  return updateAccount(req, user.id, { email, linkOnHold: true })
}

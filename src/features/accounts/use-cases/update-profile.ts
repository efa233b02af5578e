import type { PayloadRequest } from 'payload'

import { fullName } from '@/domain/account'
import { refuseBesideField } from '@/domain/refuse-beside-field'
import { phoneDigits } from '@/domain/search'
import type { User } from '@/payload-types'
import { requireSignedIn } from '@/platform/auth/guards'
import { countTry } from '@/platform/auth/rate-limit'
import { inTransaction } from '@/platform/database/transaction'

import { EMAIL_CHANGES } from '../allowances'
import type { Profile, ProfileEdit } from '../requests'
import { lockAccount, updateAccount } from './accounts'
import { askForEmailChange } from './change-email'
import { clientOf } from './link-client'

export function profileOf({ firstName, lastName, email, phone }: User): Profile {
  return { firstName: firstName ?? '', lastName: lastName ?? '', email, phone: phone ?? '' }
}

/** The shop sends private links to its client's phone, so a new number must reach it. A new name is only put to staff. */
async function tellTheShop(req: PayloadRequest, before: User, after: User): Promise<void> {
  const client = await clientOf(req, after)
  if (!client) return
  const { phone } = after
  if (phone && phoneDigits(phone) !== phoneDigits(before.phone ?? ''))
    await req.payload.update({ collection: 'clients', id: client.id, data: { phone }, req })
  if (fullName(after) !== fullName(before))
    await updateAccount(req, after.id, { renamed: fullName(after) !== client.name })
}

/** Names and phone change now. A new address waits until a link sent to it is opened. */
export async function updateProfile(
  outer: PayloadRequest,
  { seen, ...typed }: ProfileEdit,
  now: Date,
): Promise<void> {
  const { id, email: current } = requireSignedIn(outer)
  const { email, ...details } = typed
  if (email && email !== current) await countTry(outer, EMAIL_CHANGES, email)

  await inTransaction(outer, async (req) => {
    const before = await lockAccount(req, id)
    refuseBesideField(profileOf(before), typed, seen)
    const { phone, ...names } = { ...profileOf(before), ...details }
    const user = await updateAccount(req, id, { ...names, phone: phone || null })
    await tellTheShop(req, before, user)
    if (email && email !== user.email) await askForEmailChange(req, user, email, now)
  })
}

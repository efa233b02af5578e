import type { PayloadRequest } from 'payload'

import { isStaff, type StaffRole } from '@/domain/account'
import { phoneDigits } from '@/domain/search'
import { renewLink } from '@/features/notifications/use-cases/contact-family'
import type { User } from '@/payload-types'
import { requirePermission } from '@/platform/auth/guards'
import { inTransaction } from '@/platform/database/transaction'

import { refusal } from '../refusals'
import { lockAccount, passwordFields, updateAccount } from './accounts'
import { attach, clientOf, createClientFor } from './link-client'
import { mailLink, pendingEmailOf, revokeLinks } from './links'
import { requireAnotherAdmin } from './roles'
import { forgetSecondStep } from './second-step'

/** Staff's work on one account, which is locked meanwhile. */
export async function manage<Value>(
  outer: PayloadRequest,
  id: number,
  work: (req: PayloadRequest, user: User) => Promise<Value>,
): Promise<Value> {
  requirePermission(outer, 'manageAccounts')
  return inTransaction(outer, async (req) => work(req, await lockAccount(req, id)))
}

/** Staff's own decision: this account is that client or, with none named, a new one. */
export async function linkAccount(
  outer: PayloadRequest,
  id: number,
  client: number | null,
  now: Date,
): Promise<void> {
  await manage(outer, id, async (req, user) => {
    if (!user.confirmedAt) throw refusal('not_confirmed_yet')
    const linked = await clientOf(req, user)
    if (linked?.id === client) return
    if (linked) throw refusal('already_linked')
    if (client === null) await createClientFor(req, user, now)
    else if (!(await attach(req, client, user))) throw refusal('already_linked')
  })
}

/** It may have been the wrong person, so what they gave, asked or were sent goes too: bank account, address, phone, erasure and private links. */
export async function unlinkAccount(
  outer: PayloadRequest,
  id: number,
  now: Date,
  seenClient?: number,
): Promise<void> {
  await manage(outer, id, async (req, user) => {
    const client = await clientOf(req, user)
    if (!client) return
    if (seenClient !== undefined && seenClient !== client.id) throw refusal('stale')
    await updateAccount(req, id, { linkOnHold: true, renamed: false })
    const where = { client: { equals: client.id } }
    const { docs } = await req.payload.find({
      collection: 'valuations',
      where,
      sort: 'id',
      pagination: false,
      req,
    })
    for (const valuation of docs) await renewLink({ req, now, as: 'staff' }, valuation)
    const email = client.email === user.email ? null : client.email
    const phone = phoneDigits(client.phone ?? '') === phoneDigits(user.phone ?? '') ? null : client.phone
    const withdrawn = client.erasureAskedBy === 'family' && { erasureAskedOn: null, erasureAskedBy: null }
    const data = {
      email,
      phone,
      account: null,
      paymentMethod: null,
      iban: null,
      accountHolder: null,
      ...withdrawn,
    }
    await req.payload.update({ collection: 'clients', id: client.id, data, req })
  })
}

/** Staff need a longer password, so the old one ends and a link to choose another goes out. */
export function makeStaff(
  outer: PayloadRequest,
  id: number,
  now: Date,
  role: StaffRole = 'admin',
): Promise<{ cancelledEmail?: string }> {
  return manage(outer, id, async (req, user) => {
    if (user.role === role) return {}
    if (isStaff(user)) throw refusal('stale')
    if (!user.confirmedAt) throw refusal('not_confirmed_yet')
    const cancelledEmail = await pendingEmailOf(req, id, now)
    await revokeLinks(req, id)
    await mailLink(req, 'recovery', await updateAccount(req, id, { role, ...passwordFields() }), now)
    return { cancelledEmail }
  })
}

export async function changeRole(outer: PayloadRequest, id: number, role: StaffRole): Promise<void> {
  await manage(outer, id, async (req, user) => {
    if (!isStaff(user)) throw refusal('stale')
    if (user.role === role) return
    if (user.role === 'admin') await requireAnotherAdmin(req, id)
    await updateAccount(req, id, { role })
  })
}

export async function removeStaff(outer: PayloadRequest, id: number): Promise<void> {
  await manage(outer, id, async (req, user) => {
    if (user.role === 'admin') await requireAnotherAdmin(req, id)
    await forgetSecondStep(req, id)
    await updateAccount(req, id, { role: 'customer' })
  })
}

import type { PayloadRequest } from 'payload'

import { isStaff } from '@/domain/account'
import { dayOf } from '@/domain/days'
import type { ErasureAsker } from '@/domain/privacy'
import { lockAccount } from '@/features/accounts/use-cases/accounts'
import { openSession, withPasswordTry } from '@/features/accounts/use-cases/sessions'
import { queueMail } from '@/features/mail/use-cases/queue-mail'
import type { Client } from '@/payload-types'
import { requirePermission, requireSignedIn } from '@/platform/auth/guards'
import { lockRow, query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { addressIn, localeToAnswer } from '@/shop/family-locale'
import type { Subject } from '@/shop/personal-data'

import { PRIVACY_SECTION_PATH } from '../paths'
import { findSubject, type Whose } from '../queries/subject'
import { waitsOf } from '../queries/waiting-erasures'
import { refusal } from '../refusals'
import { erasureLetter } from '../texts/letter'
import { erase } from './erase'
import { lockSubject } from './lock-subject'

export type Erasure = 'done' | 'waiting'

async function acknowledge(req: PayloadRequest, client: Client, { account }: Subject): Promise<void> {
  const to = account?.email ?? client.email
  if (!to) return
  const language = await localeToAnswer(req, to)
  const { button: label, ...words } = erasureLetter[language]
  const button = account ? { label, url: addressIn(language, PRIVACY_SECTION_PATH) } : undefined
  await queueMail(req, to, { ...words, button, language }, { about: { client: client.id } })
}

function ask(outer: PayloadRequest, whose: Whose, by: ErasureAsker, now: Date): Promise<Erasure> {
  return inTransaction(outer, async (req) => {
    const subject = await lockSubject(req, whose)
    const { client, account } = subject
    if (client?.erasedOn) return 'done'
    if (isStaff(account)) throw refusal('staff_account')
    // Staff were looking at an account without a client, and did not mean to erase one.
    if (by === 'staff' && 'account' in whose && client) throw refusal('has_client')

    if (!client || (await waitsOf(req, client.id, now)).length === 0) {
      await erase(req, subject, now)
      return 'done'
    }
    if (!client.erasureAskedOn) {
      const data = { erasureAskedOn: dayOf(now), erasureAskedBy: by }
      await req.payload.update({ collection: 'clients', id: client.id, data, req })
      await acknowledge(req, client, subject)
    }
    return 'waiting'
  })
}

/** Erases at once, unless a feature has something to wait for. */
export async function askForErasure(req: PayloadRequest, whose: Whose, now: Date): Promise<Erasure> {
  requirePermission(req, 'manageAccounts')
  return ask(req, whose, 'staff', now)
}

/** In a transaction of its own, because giving the try back writes the address's tries again. */
async function checkPassword(outer: PayloadRequest, password: string): Promise<void> {
  const { id, email, hasPassword } = requireSignedIn(outer)
  if (!hasPassword) return
  if (!password) throw refusal('no_password')
  await withPasswordTry(outer, email, async (req) => {
    const user = await lockAccount(req, id)
    await openSession(req, user, password, refusal('wrong_password'))
    // Payload checks a password only by opening a session, which nobody will use.
    const before = (user.sessions ?? []).map((session) => session.id)
    await query(
      req,
      sql`delete from users_sessions where _parent_id = ${id} and id <> all(${sql.param(before)})`,
    )
  })
}

export async function askForOwnErasure(req: PayloadRequest, password: string, now: Date): Promise<Erasure> {
  await checkPassword(req, password)
  return ask(req, { account: requireSignedIn(req).id }, 'family', now)
}

function withdraw(outer: PayloadRequest, whose: Whose): Promise<void> {
  return inTransaction(outer, async (req) => {
    const id = (await findSubject(req, whose)).client?.id
    if (id === undefined) return
    await lockRow(req, 'clients', id)
    if ((await findSubject(req, { client: id })).client?.erasedOn) throw refusal('gone')
    const data = { erasureAskedOn: null, erasureAskedBy: null }
    await req.payload.update({ collection: 'clients', id, data, req })
  })
}

export async function withdrawErasure(req: PayloadRequest, client: number): Promise<void> {
  requirePermission(req, 'manageAccounts')
  await withdraw(req, { client })
}

export async function withdrawOwnErasure(req: PayloadRequest): Promise<void> {
  await withdraw(req, { account: requireSignedIn(req).id })
}

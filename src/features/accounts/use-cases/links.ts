import { createHash, randomBytes } from 'node:crypto'

import type { PayloadRequest } from 'payload'

import type { LinkKind } from '@/domain/account'
import type { Locale } from '@/domain/locale'
import { paragraphsOf } from '@/features/mail/letter'
import { queueMail } from '@/features/mail/use-cases/queue-mail'
import type { SignInLink, User } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { addressIn, localeToAnswer } from '@/shop/family-locale'

import { CALLBACK_PATH } from '../paths'
import { refusal } from '../refusals'
import { letters, type MailedLink } from '../texts/letters'

const HOUR_MS = 3_600_000
const LIFETIME_HOURS: Record<LinkKind, number> = {
  first_admin: 24,
  confirm: 48,
  invite: 14 * 24,
  recovery: 2,
  email_change: 24,
}

export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex')
}

/** Makes a one-time link in place of any earlier one of its kind for the same person. */
export async function issueLink(
  req: PayloadRequest,
  link: { kind: LinkKind; user?: number; newEmail?: string },
  now: Date,
  locale: Locale = 'es',
): Promise<{ url: string; expiresAt: string }> {
  await query(
    req,
    sql`delete from sign_in_links where kind = ${link.kind} and user_id is not distinct from ${link.user ?? null}`,
  )
  const token = randomBytes(32).toString('base64url')
  const expiresAt = new Date(now.getTime() + LIFETIME_HOURS[link.kind] * HOUR_MS).toISOString()
  await req.payload.create({
    collection: 'sign-in-links',
    data: { ...link, tokenHash: hashOf(token), expiresAt },
    req,
  })
  return { url: addressIn(locale, `${CALLBACK_PATH}?code=${token}`), expiresAt }
}

/** To the account's address, or for a change of address to the new one. */
export async function mailLink(
  req: PayloadRequest,
  kind: MailedLink,
  user: User,
  now: Date,
  newEmail?: string,
): Promise<void> {
  const language = await localeToAnswer(req, user.email)
  const { url, expiresAt } = await issueLink(req, { kind, user: user.id, newEmail }, now, language)
  const { name: shop } = await req.payload.findGlobal({ slug: 'shop', req })
  const { subject, body, button, smallPrint } = letters[language].links[kind]
  const letter = {
    subject: subject({ shop }),
    paragraphs: paragraphsOf(body({ shop })),
    button: { label: button, url },
    smallPrint,
    language,
  }
  await queueMail(req, newEmail ?? user.email, letter, { expiresAt, about: { account: user.id } })
}

/** Looking spends nothing: mail scanners open a link before its owner does. */
export async function findLink(
  req: PayloadRequest,
  token: string,
  now: Date,
): Promise<SignInLink | undefined> {
  const where = { tokenHash: { equals: hashOf(token) }, expiresAt: { greater_than: now.toISOString() } }
  return (await req.payload.find({ collection: 'sign-in-links', where, depth: 1, pagination: false, req }))
    .docs[0]
}

/** Of two simultaneous uses, only the one that deletes the row goes on. */
export async function spendLink(req: PayloadRequest, token: string, now: Date): Promise<SignInLink> {
  const link = await findLink(req, token, now)
  const deleted = link
    ? await query(req, sql`delete from sign_in_links where id = ${link.id} returning id`)
    : []
  if (!link || deleted.length === 0) throw refusal('bad_link')
  return link
}

/** Once an account's address or password changes hands, no earlier link may open it. */
export async function revokeLinks(req: PayloadRequest, user: number, kind?: LinkKind): Promise<void> {
  const ofKind = kind ? sql`kind = ${kind}` : sql`true`
  await query(req, sql`delete from sign_in_links where user_id = ${user} and ${ofKind}`)
}

export async function pendingEmailOf(
  req: PayloadRequest,
  user: number,
  now: Date,
): Promise<string | undefined> {
  const where = {
    user: { equals: user },
    kind: { equals: 'email_change' },
    expiresAt: { greater_than: now.toISOString() },
  }
  return (
    (await req.payload.find({ collection: 'sign-in-links', where, pagination: false, req })).docs[0]
      ?.newEmail ?? undefined
  )
}

import { createHash, randomBytes } from 'node:crypto'

import type { PayloadRequest } from 'payload'

import type { LinkKind } from '@/domain/account'
import type { SignInLink } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { environment } from '@/platform/environment'

import { CALLBACK_PATH } from '../paths'
import { refusal } from '../texts'

const HOUR_MS = 3_600_000
const LIFETIME_HOURS: Record<LinkKind, number> = { first_admin: 24, recovery: 2 }

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex')
}

/** Makes a one-time link in place of any earlier one of its kind for the same person. */
export async function issueLink(
  req: PayloadRequest,
  link: { kind: LinkKind; user?: number },
  now: Date,
): Promise<string> {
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
  return `${environment().siteUrl}${CALLBACK_PATH}?code=${token}`
}

/** Looking spends nothing: mail scanners open a link before its owner does. */
export async function findLink(
  req: PayloadRequest,
  token: string,
  now: Date,
): Promise<SignInLink | undefined> {
  const where = { tokenHash: { equals: hashOf(token) }, expiresAt: { greater_than: now.toISOString() } }
  return (await req.payload.find({ collection: 'sign-in-links', where, pagination: false, req })).docs[0]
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

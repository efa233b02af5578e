import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import { stillHolds } from '@/domain/mail/news'
import type { Mail, Valuation } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'

/**
 * The valuation that a message is about, unless it is gone, has passed to another family or has made the message
 * untrue. What an earlier release queued may have no `kind`.
 */
export async function standingValuation(
  req: PayloadRequest,
  { valuation, client, kind, tellsVersion }: Pick<Mail, 'valuation' | 'client' | 'kind' | 'tellsVersion'>,
): Promise<Valuation | null> {
  if (!valuation || !client) return null
  const id = idOf(valuation)
  const found = await req.payload.findByID({ collection: 'valuations', id, disableErrors: true, req })
  if (!found || idOf(found.client) !== idOf(client)) return null
  return !kind || stillHolds(kind, tellsVersion ?? 0, found, dayOf(new Date())) ? found : null
}

/** A sign-in link can also be used, replaced or revoked before its time. Its message shares its `expiresAt`. */
export async function hasDeadLink(req: PayloadRequest, { account, expiresAt }: Mail): Promise<boolean> {
  if (!expiresAt) return false
  if (new Date(expiresAt) < new Date()) return true
  if (!account) return false
  const links = await query(
    req,
    sql`select 1 from sign_in_links where user_id = ${idOf(account)} and expires_at = ${expiresAt}`,
  )
  return links.length === 0
}

import type { PayloadRequest } from 'payload'

import type { Wish } from '@/domain/alerts'
import { isPracticeMail } from '@/features/mail/queries/practice-mail'
import { newLinkToken } from '@/platform/auth/link-token'
import { lockName, query, sql } from '@/platform/database/query'
import { localeOf } from '@/platform/requests/address'

import { alertsOf } from '../queries/find-alerts'

interface Request {
  email: string
  wishes: Wish[]
  /** The address has already been shown to be theirs. */
  confirmed: boolean
  sample?: boolean
}

/** Adds to what an address waits for, and gives its token. Asking twice is asking once. It needs a transaction. */
export async function storeWishes(req: PayloadRequest, request: Request, now: Date): Promise<string> {
  const { email, wishes, confirmed } = request
  await lockName(req, `alerts ${email}`)
  const [known] = await alertsOf(req, email)
  const token = known?.token ?? newLinkToken()
  const sample = request.sample ?? (await isPracticeMail(req, email))
  const at = now.toISOString()
  for (const { size = null, birthMonth = null } of wishes) {
    await query(
      req,
      sql`insert into alerts (email, token, size, birth_month, asked_at, confirmed_at, mailed_at, in_basque, sample)
          values (${email}, ${token}, ${size}, ${birthMonth}, ${at}, ${confirmed ? at : null}, ${known?.mailedAt ?? null}, ${localeOf(req) === 'eu'}, ${sample})
          on conflict (email, ${sql.identifier(size ? 'size' : 'birth_month')}) do update
          set asked_at = case when alerts.confirmed_at is null then excluded.asked_at else alerts.asked_at end,
              in_basque = case when alerts.confirmed_at is null then excluded.in_basque else alerts.in_basque end,
              confirmed_at = coalesce(alerts.confirmed_at, excluded.confirmed_at)`,
    )
  }
  return token
}

/** An account takes its alerts to its new address. The links that the old one was sent stop working. */
export async function moveAlerts(req: PayloadRequest, from: string, to: string): Promise<void> {
  const wishes = (await alertsOf(req, from)).filter(({ confirmedAt }) => confirmedAt)
  await query(req, sql`delete from alerts where email = ${from}`)
  await storeWishes(req, { email: to, wishes, confirmed: true }, new Date())
}

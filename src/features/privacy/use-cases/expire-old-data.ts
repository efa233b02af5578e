import type { PayloadRequest } from 'payload'

import { addMonths, dayOf, SHOP_TIME_ZONE } from '@/domain/days'
import { KEPT } from '@/domain/privacy'
import { deleteMails, sweepMailFiles } from '@/features/mail/use-cases/delete-mail'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import type { Routine } from '@/platform/runtime/routines'

const DAY_MS = 86_400_000

type Expiry = (req: PayloadRequest, now: Date) => Promise<unknown>

function daysBefore(now: Date, days: number): string {
  return new Date(now.getTime() - days * DAY_MS).toISOString()
}

/** A stub keeps its number, dates and total, so the series has no gap. */
const documents: Expiry = (req, now) =>
  query(
    req,
    sql`update purchase_documents
        set retention = 'stub', seller_name = null, seller_nif = null, seller_address = null, goods = null
        where retention = 'blocked'
          and greatest(issued_on, paid_on, voided_on) < ${addMonths(dayOf(now), -12 * KEPT.documentYears)}`,
  )

const messages: Expiry = (req, now) =>
  query(
    req,
    sql`delete from messages
        where (created_at at time zone ${SHOP_TIME_ZONE})::date < ${addMonths(dayOf(now), -KEPT.messageMonths)}::date`,
  )

const mails: Expiry = (req, now) => deleteMails(req, sql`created_at < ${daysBefore(now, KEPT.mailDays)}`)

const links: Expiry = (req, now) =>
  query(req, sql`delete from sign_in_links where expires_at <= ${now.toISOString()}`)

/** After `links`. Sending a link again leaves the account as it was, so a live one keeps it. */
const unconfirmedAccounts: Expiry = (req, now) =>
  query(
    req,
    sql`delete from users
        where confirmed_at is null and role = 'customer' and updated_at < ${daysBefore(now, KEPT.unconfirmedAccountDays)}
          and not exists (select 1 from sign_in_links where user_id = users.id)`,
  )

const sessions: Expiry = (req, now) =>
  query(req, sql`delete from users_sessions where expires_at <= ${now.toISOString()}`)

const jobs: Expiry = (req, now) =>
  query(
    req,
    sql`delete from payload_jobs
        where (completed_at is not null or has_error) and updated_at < ${daysBefore(now, KEPT.finishedJobDays)}`,
  )

const tries: Expiry = (req, now) => query(req, sql`delete from rate_limits where expire <= ${now.getTime()}`)

/** Each in a transaction of its own, so that no lock is held for long. Files go last, after their rows. */
export async function expireOldData(outer: PayloadRequest, now: Date): Promise<void> {
  for (const expire of [documents, messages, links, unconfirmedAccounts, mails, sessions, jobs, tries])
    await inTransaction(outer, (req) => expire(req, now))
  await sweepMailFiles(outer, now)
}

export const expiry: Routine = { name: 'expiry', everyMinutes: 60, firstAfterMinutes: 2, run: expireOldData }

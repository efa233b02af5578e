// The weekly mail keeps out of the outbox, whose one queue an offer would otherwise wait in behind hundreds of these.
import { createHash } from 'node:crypto'

import type { NodemailerError } from 'nodemailer'
import type { PayloadRequest } from 'payload'

import { mailingMonday } from '@/domain/alerts'
import { type Day, dayOf, mondayOf, startOf } from '@/domain/days'
import { transmit } from '@/features/mail/use-cases/deliver'
import { sealLetter } from '@/features/mail/use-cases/queue-mail'
import { query, sql } from '@/platform/database/query'
import type { Routine } from '@/platform/runtime/routines'
import { environment } from '@/platform/settings/environment'
import { languageAt, localeFor } from '@/shop/family-locale'

import { unsubscribePath } from '../paths'
import { dueSubscribers, type Subscriber } from '../queries/due-subscribers'
import { alertsOf } from '../queries/find-alerts'
import { writeWeeklyLetter } from '../queries/write-weekly-letter'

/** Few enough to finish while a stopping shop waits, and a pace that mail providers put up with. */
const MAILS_A_TURN = 25

/** Whoever marks the week as mailed sends it. That is before sending, so a crash loses a mail rather than repeats it. */
async function claim(req: PayloadRequest, { email }: Subscriber, monday: Day, now: Date): Promise<boolean> {
  const claimed = await query(
    req,
    sql`update alerts set mailed_at = ${now.toISOString()}
        where email = ${email} and coalesce(mailed_at < ${startOf(monday).toISOString()}, true) returning id`,
  )
  return claimed.length > 0
}

async function giveBack(req: PayloadRequest, { email, mailedAt }: Subscriber): Promise<void> {
  await query(req, sql`update alerts set mailed_at = ${mailedAt} where email = ${email}`)
}

/** It says whether there was still anything to tell them. */
async function send(req: PayloadRequest, { email, since }: Subscriber, today: Day): Promise<boolean> {
  const alerts = (await alertsOf(req, email)).filter(({ confirmedAt }) => confirmedAt)
  if (!alerts[0]) return false
  const { token, sample } = alerts[0]
  const asked = alerts.at(-1)?.inBasque ? 'eu' : 'es'
  const locale = await localeFor(req, (await languageAt(req, email)) ?? asked)
  const letter = await writeWeeklyLetter(req, alerts, { since, today, token, locale })
  if (!letter) return false
  await transmit(req.payload, {
    ...(await sealLetter(req, letter)),
    to: email,
    sample,
    key: `${mondayOf(today)}.${createHash('sha256').update(token).digest('hex').slice(0, 16)}`,
    headers: {
      'List-Unsubscribe': `<${environment().siteUrl}${unsubscribePath(token)}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  })
  return true
}

/** A wrong password or sender is final too, but it is the shop's to mend, and everybody's mail should wait for that. */
function isRefusedForGood({ permanent, command }: NodemailerError): boolean {
  return permanent === true && (command === 'RCPT TO' || command === 'DATA')
}

/** A failure that may pass ends the turn, and the next one goes on from there. */
export async function sendWeeklyMail(req: PayloadRequest, now: Date): Promise<void> {
  const monday = mailingMonday(now)
  if (!monday) return
  for (const subscriber of (await dueSubscribers(req, monday, dayOf(now))).slice(0, MAILS_A_TURN)) {
    if (!(await claim(req, subscriber, monday, now))) continue
    try {
      if (!(await send(req, subscriber, dayOf(now)))) await giveBack(req, subscriber)
    } catch (error) {
      const failure = error as NodemailerError
      // The server's own words would name the address.
      const cause = failure.command ? { code: failure.code, command: failure.command } : { err: error }
      req.payload.logger.warn(cause, 'A weekly mail could not be sent')
      if (!isRefusedForGood(failure)) return giveBack(req, subscriber)
    }
  }
}

export const weeklyMail: Routine = { name: 'weekly mail', everyMinutes: 2, run: sendWeeklyMail }

import type { PayloadRequest } from 'payload'

import { untranslatedWording } from '@/domain/mail/edited-wording'
import type { ValuationMail } from '@/domain/mail/kinds'
import { resultOf } from '@/domain/mail/news'
import type { Action } from '@/domain/valuation/lifecycle'
import { SENT } from '@/domain/valuation/state'
import type { Letter } from '@/features/mail/letter'
import { queueMail } from '@/features/mail/use-cases/queue-mail'
import type { Client, Valuation } from '@/payload-types'
import { idOf, populated } from '@/platform/database/relation'
import { environment } from '@/platform/settings/environment'
import { localeFor } from '@/shop/family-locale'
import { isOnTrial } from '@/shop/trial'

import { valuationLetter } from '../queries/valuation-letter'

/** The family's client, and where mail reaches them: at their account's address, or else the one on their record. */
export async function addresseeOf(
  req: PayloadRequest,
  valuation: Pick<Valuation, 'client'>,
): Promise<{ client: Client; to?: string | null }> {
  const client = await req.payload.findByID({
    collection: 'clients',
    id: idOf(valuation.client),
    depth: 1,
    req,
  })
  return { client, to: client.account ? populated(client.account).email : client.email }
}

/** Without a mail server, and in practice, a message only becomes a file. */
export async function mailLeavesFor(req: PayloadRequest, client: Client): Promise<boolean> {
  return environment().smtpUrl !== undefined && !client.sample && !(await isOnTrial(req))
}

export async function writeLetter(
  req: PayloadRequest,
  kind: ValuationMail,
  valuation: Valuation,
  client: Client,
): Promise<Letter> {
  const { name: shopName } = await req.payload.findGlobal({ slug: 'shop', req })
  const texts = await req.payload.findGlobal({ slug: 'mail-texts', req })
  const pageLocale = await localeFor(req, client.language)
  const untranslated = pageLocale === 'eu' ? untranslatedWording(texts, kind) : {}
  const edited = { ...texts[client.language]?.[kind], ...untranslated }
  return { ...valuationLetter({ kind, valuation, client, shopName, edited, pageLocale }), untranslated }
}

/** Writes to the family in its language. It says whether the message is bound for them, rather than for a file. */
export async function mailFamily(
  req: PayloadRequest,
  kind: ValuationMail,
  valuation: Valuation,
): Promise<boolean> {
  const { client, to } = await addresseeOf(req, valuation)
  if (!to) return false

  await queueMail(req, to, await writeLetter(req, kind, valuation, client), {
    about: { client: client.id, valuation: valuation.id, kind, tellsVersion: valuation.offerVersion },
  })
  return mailLeavesFor(req, client)
}

function newsOf(action: Action, before: Valuation, after: Valuation): ValuationMail | null {
  if (['send', 'closeEmpty', 'returnTransfer', 'mailResult'].includes(action)) return resultOf(after)
  if (action === 'remind') return after.status === SENT ? 'answerReminder' : 'collectReminder'
  if (action === 'giveAccount') return after.iban === before.iban ? null : 'ibanChanged'
  if (action === 'payInCredit') return 'credited'
  return action === 'pay' || action === 'payInBatch' ? 'paid' : null
}

/** Tells the family of a change, if it is one that they would want to hear of. */
export async function notifyFamily(
  req: PayloadRequest,
  action: Action,
  before: Valuation,
  after: Valuation,
): Promise<void> {
  const news = newsOf(action, before, after)
  const mailed = news !== null && (await mailFamily(req, news, after))
  // If the message fails, «Hoy» lists it among the failed mail instead, until it is discarded.
  if (mailed && after.untold)
    await req.payload.update({ collection: 'valuations', id: after.id, data: { untold: false }, req })
}

import type { PayloadRequest } from 'payload'

import type { ValuationMail } from '@/domain/mail/kinds'
import type { Action } from '@/domain/valuation/lifecycle'
import { queueMail } from '@/features/mail/queue-mail'
import type { Valuation } from '@/payload-types'
import { environment } from '@/platform/environment'
import { idOf, populated } from '@/platform/relation'

import { familyValuationPath } from '../family/paths'
import { valuationLetter } from '../valuation-letter'

/** Writes to the family in its language: at its account's address, or else the one on its record, if any. */
export async function mailFamily(
  req: PayloadRequest,
  kind: ValuationMail,
  valuation: Valuation,
): Promise<void> {
  const { payload } = req
  const client = await payload.findByID({ collection: 'clients', id: idOf(valuation.client), depth: 1, req })
  const to = client.account ? populated(client.account).email : client.email
  if (!to) return

  const { name: shopName } = await payload.findGlobal({ slug: 'shop', req })
  const edited = (await payload.findGlobal({ slug: 'mail-texts', req }))[client.language]?.[kind]
  const url = environment().siteUrl + familyValuationPath(valuation.id)
  await queueMail(req, to, valuationLetter({ kind, valuation, client, shopName, edited, url }))
}

function newsOf(action: Action, before: Valuation, after: Valuation): ValuationMail | null {
  if (action === 'send') return after.offerVersion > 1 ? 'corrected' : 'offer'
  if (action === 'closeEmpty') return 'nothingAccepted'
  if (action === 'giveAccount') return after.iban === before.iban ? null : 'ibanChanged'
  return action === 'pay' ? 'paid' : null
}

/** Tells the family of a change, if it is one that they would want to hear of. */
export async function notifyFamily(
  req: PayloadRequest,
  action: Action,
  before: Valuation,
  after: Valuation,
): Promise<void> {
  const news = newsOf(action, before, after)
  if (news) await mailFamily(req, news, after)
}

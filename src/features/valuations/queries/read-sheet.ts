import type { PayloadRequest } from 'payload'

import { type Addressed, WITH_ACCOUNT_EMAIL } from '@/domain/client-email'
import type { Stock } from '@/domain/label-stock'
import type { Circumstances } from '@/domain/valuation/rule'
import { type Draft, readSender, whatsappDrafts } from '@/features/notifications/queries/whatsapp-drafts'
import { addresseeOf, mailLeavesFor } from '@/features/notifications/use-cases/notify-family'
import { accountToOffer, type BankAccount } from '@/features/payments/queries/bank-accounts'
import { type DocumentLink, documentsOfPayments } from '@/features/purchase-documents/queries/list-documents'
import type { Client, Payment, Valuation, ValuationEvent, ValuationLine } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import type { Actor } from '@/shop/actor'
import { localeFor } from '@/shop/family-locale'

import { refusal } from '../refusals'
import { circumstancesOf } from './circumstances'
import { privateLink } from './private-link'

export type ClientChoice = Pick<Client, 'id' | 'name' | 'code' | 'phone'> & Addressed

/** Everything that the staff screen of one valuation shows. */
export interface Sheet {
  valuation: Valuation
  client: Client | null
  lines: ValuationLine[]
  offeredAccount: BankAccount | null
  payments: Payment[]
  documents: DocumentLink[]
  history: ValuationEvent[]
  circumstances: Circumstances
  /** The private link, until it expires. */
  link: string | null
  drafts: Draft[]
  /** Where the family's mail goes, and whether it gets there or only becomes a file. */
  mail: { to: string; leaves: boolean } | null
  labelStock: Stock
}

export function readClientChoice(req: PayloadRequest, id: number): Promise<ClientChoice | null> {
  const select = { name: true, code: true, email: true, phone: true, account: true } as const
  return req.payload.findByID({
    collection: 'clients',
    id,
    select,
    ...WITH_ACCOUNT_EMAIL,
    disableErrors: true,
    overrideAccess: false,
    req,
  })
}

async function readMailing(req: PayloadRequest, valuation: Valuation): Promise<Sheet['mail']> {
  const { client, to } = await addresseeOf(req, valuation)
  return to ? { to, leaves: await mailLeavesFor(req, client) } : null
}

export async function readSheet(actor: Actor, id: number): Promise<Sheet> {
  const { req } = actor
  const asReader = { overrideAccess: false, req }
  const valuation = await req.payload.findByID({
    collection: 'valuations',
    id,
    disableErrors: true,
    ...asReader,
  })
  if (!valuation) throw refusal('not_found')

  const allOfIt = { where: { valuation: { equals: id } }, pagination: false, ...asReader }
  const [client, lines, payments, history, circumstances, { labelStock }] = await Promise.all([
    req.payload.findByID({
      collection: 'clients',
      id: idOf(valuation.client),
      disableErrors: true,
      ...asReader,
    }),
    req.payload.find({ collection: 'valuation-lines', ...allOfIt }),
    req.payload.find({ collection: 'payments', ...allOfIt }),
    req.payload.find({ collection: 'valuation-events', ...allOfIt }),
    circumstancesOf(actor),
    req.payload.findGlobal({ slug: 'settings', req }),
  ])
  return {
    valuation,
    client,
    lines: lines.docs,
    offeredAccount: circumstances.keptFromMoney ? null : await accountToOffer(req, valuation),
    payments: payments.docs,
    documents: await documentsOfPayments(
      req,
      payments.docs.map((payment) => payment.id),
    ),
    history: history.docs,
    circumstances,
    link: privateLink(valuation, circumstances.today, await localeFor(req, client?.language)),
    drafts: client
      ? await whatsappDrafts(req, await readSender(req), valuation, client, circumstances.today)
      : [],
    mail: client && (await readMailing(req, valuation)),
    labelStock,
  }
}

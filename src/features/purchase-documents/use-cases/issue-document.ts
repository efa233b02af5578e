import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import { filledIn, goodsOf, postalAddress, type SellerDetails } from '@/domain/payments/document'
import type { Payment, Valuation } from '@/payload-types'
import { insertRows } from '@/platform/database/many-rows'
import { lockName, query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'

interface Purchase {
  valuation: Valuation
  payment: Payment
  /** Given on paying. In practice they go on the document alone, and not on a real client. */
  seller?: SellerDetails
  today: Day
}

/** A row of `purchase_documents`, but for its number. */
export type DraftDocument = { paymentId: number } & Record<string, unknown>

/** Copies both parties and the goods as they are now. Nothing that happens to them later changes the document. */
export async function draftDocument(
  req: PayloadRequest,
  { valuation, payment, seller = {}, today }: Purchase,
): Promise<DraftDocument> {
  const { payload } = req
  if (!payment.paymentMethod) throw new Error('A payment made here has a method')
  const stored = await payload.findByID({ collection: 'clients', id: idOf(payment.client), req })
  const client = { ...stored, ...filledIn(seller) }
  const shop = await payload.findGlobal({ slug: 'shop', req })
  const lines = await payload.find({
    collection: 'valuation-lines',
    where: { valuation: { equals: valuation.id } },
    select: { label: true, quantity: true, payoutCents: true },
    pagination: false,
    req,
  })

  return {
    paymentId: payment.id,
    issuedOn: today,
    paidOn: payment.date,
    reference: formatReference(valuation),
    sellerName: client.name,
    sellerNif: client.nif,
    sellerAddress: postalAddress(client),
    buyerName: shop.legalName ?? shop.name,
    buyerNif: shop.taxId,
    buyerAddress: shop.address,
    goods: goodsOf(valuation, lines.docs),
    garmentCount: valuation.acceptedCount,
    totalCents: payment.amountCents,
    bonusCents: payment.bonusCents,
    paymentMethod: payment.paymentMethod,
  }
}

/**
 * The series stays locked until the transaction ends, so a payment that fails gives its number back.
 * Every other payment waits meanwhile: leave this for last.
 */
export async function issueDocuments(req: PayloadRequest, drafts: DraftDocument[]): Promise<void> {
  await lockName(req, 'purchase document series')
  const [last] = await query<{ number: number }>(
    req,
    sql`select number::int from purchase_documents order by purchase_documents.number desc limit 1`,
  )
  const numbered = drafts.map((draft, nth) => ({ ...draft, number: (last?.number ?? 0) + 1 + nth }))
  await insertRows(req, 'purchase_documents', numbered)
}

/** An imported payment, or one older than the series, has no document to void. */
export async function voidDocument(req: PayloadRequest, payment: number, today: Day): Promise<void> {
  await query(req, sql`update purchase_documents set voided_on = ${today} where payment_id = ${payment}`)
}

import { z } from 'zod'

import { dayOf } from '@/domain/days'
import { paperRequest } from '@/domain/label-stock'
import { formatReference } from '@/domain/numbering'
import { printedName } from '@/domain/printable'
import { uidSchema } from '@/domain/schemas'
import { expectedDate } from '@/features/intake/queries/expected-date'
import { printedLogo } from '@/features/photos/queries/logo'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { refusal } from '@/features/valuations/refusals'
import type { Actor } from '@/shop/actor'
import { localeFor } from '@/shop/family-locale'
import { isOnTrial } from '@/shop/trial'

import { bagLabelPdf } from './label-pdfs'
import { receiptPdf } from './receipt-pdf'

export const printRequest = paperRequest.extend({
  /** The tags of this line alone. */
  line: uidSchema.optional(),
  /** One tag, whatever the line's quantity. */
  one: z.literal('1').optional(),
})
type PrintRequest = z.output<typeof printRequest>

export type Printer = (actor: Actor, id: number, request: PrintRequest) => Promise<Buffer>

export const printBagLabel: Printer = async (actor, id, { stock, start }) => {
  const { valuation, client, labelStock } = await readSheet(actor, id)
  return bagLabelPdf(
    { ...valuation, name: client ? printedName(client) : '' },
    { stock: stock ?? labelStock, start },
  )
}

export const printReceipt: Printer = async (actor, id) => {
  const { req } = actor
  const today = dayOf(actor.now)
  const { valuation, client, circumstances, link } = await readSheet(actor, id)
  if (!link) throw refusal('link_expired')

  const shop = await req.payload.findGlobal({ slug: 'shop', depth: 1, req })
  return receiptPdf({
    ...circumstances,
    shop,
    logo: await printedLogo(shop),
    reference: formatReference(valuation),
    name: client ? printedName(client) : '',
    date: valuation.date,
    receivedCount: valuation.receivedCount,
    expectedOn: await expectedDate(req, valuation, today),
    link,
    locale: await localeFor(req, client?.language),
    practice: await isOnTrial(req),
  })
}

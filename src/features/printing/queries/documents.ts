import { z } from 'zod'

import { GRADE_NAMES, GRADE_OF } from '@/domain/catalogue/product'
import { dayOf } from '@/domain/days'
import { LABELS_ON_A_SHEET, MAX_TAGS, STOCKS } from '@/domain/label-stock'
import { formatReference } from '@/domain/numbering'
import { printedName } from '@/domain/printable'
import { uidSchema } from '@/domain/schemas'
import { expectedDate } from '@/features/intake/queries/expected-date'
import { privateLink } from '@/features/valuations/queries/private-link'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { refusal } from '@/features/valuations/refusals'
import type { ValuationLine } from '@/payload-types'
import type { Actor } from '@/shop/actor'
import { isOnTrial } from '@/shop/trial'

import { bagLabelPdf, priceTagsPdf, type Tag } from './label-pdfs'
import { receiptPdf } from './receipt-pdf'

const BAD_START = 'La primera etiqueta libre debe ser un número entre 1 y 24'

export const printRequest = z.object({
  stock: z.enum(STOCKS, 'Ese tipo de etiqueta no existe').optional(),
  start: z.coerce
    .number(BAD_START)
    .int(BAD_START)
    .min(1, BAD_START)
    .max(LABELS_ON_A_SHEET, BAD_START)
    .default(1),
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
  const { valuation, client, circumstances } = await readSheet(actor, id)
  const link = privateLink(valuation, today)
  if (!link) throw refusal('link_expired')

  return receiptPdf({
    ...circumstances,
    shop: await req.payload.findGlobal({ slug: 'shop', req }),
    reference: formatReference(valuation),
    name: client ? printedName(client) : '',
    date: valuation.date,
    receivedCount: valuation.receivedCount,
    expectedOn: await expectedDate(req, valuation, today),
    link,
    practice: await isOnTrial(req),
  })
}

function tagOf({ priceCents, label, code, size, condition }: ValuationLine): Tag {
  return {
    priceCents,
    label,
    code,
    details: [size, condition && GRADE_NAMES[GRADE_OF[condition]]].filter(Boolean).join(' · '),
  }
}

export const printTags: Printer = async (actor, id, { stock, start, line: only, one }) => {
  const { valuation, lines, labelStock } = await readSheet(actor, id)
  const wanted = lines.filter(({ uid }) => only === undefined || uid === only)
  if (wanted.length === 0) throw refusal(only ? 'unknown_line' : 'no_tags')

  const copies = ({ quantity }: ValuationLine): number => (one ? 1 : quantity)
  if (wanted.reduce((sum, line) => sum + copies(line), 0) > MAX_TAGS) throw refusal('too_many_tags')
  const tags = wanted.flatMap((line) => Array<Tag>(copies(line)).fill(tagOf(line)))
  return priceTagsPdf(valuation.number, tags, { stock: stock ?? labelStock, start })
}

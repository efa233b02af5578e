import { discountPercent, GRADE_NAMES, GRADE_OF } from '@/domain/catalogue/product'
import { type Day, formatDay } from '@/domain/days'
import type { Garment } from '@/domain/garment/garment'
import { garmentName } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import { type Box, LAYOUTS, placeLabel, type Stock } from '@/domain/label-stock'
import { formatEuros } from '@/domain/money'
import { formatBarcode } from '@/domain/numbering'
import { garments } from '@/domain/text'
import { addPage, makePdf, type Pdf, writeLine } from '@/platform/pdf/document'
import { drawBarcode } from '@/platform/pdf/symbols'

export interface Paper {
  stock: Stock
  /** The first free label of a part-used sheet, from 1. Rolls ignore it. */
  start: number
}

function printLabels<Label>(
  title: string,
  labels: Label[],
  { stock, start }: Paper,
  draw: (pdf: Pdf, label: Label, box: Box) => void,
): Promise<Buffer> {
  const skipped = stock === 'a4' ? start - 1 : 0
  return makePdf(title, (pdf) => {
    let current = -1
    for (const [index, label] of labels.entries()) {
      const { page, box } = placeLabel(stock, skipped + index)
      if (page !== current) addPage(pdf, LAYOUTS[stock].page)
      current = page
      draw(pdf, label, box)
    }
  })
}

interface Bag {
  number: number
  name: string
  date: Day
  receivedCount: number
}

function drawBag(pdf: Pdf, { number, name, date, receivedCount }: Bag, { x, y, width, height }: Box): void {
  const aside = { x: x + width - 20, width: 20 }
  writeLine(pdf, `#${String(number)}`, { x, y: y - 1, width: width - 21 }, { size: 21, bold: true })
  writeLine(pdf, formatDay(date), { ...aside, y }, { size: 8, align: 'right' })
  if (receivedCount > 0)
    writeLine(pdf, garments(receivedCount), { ...aside, y: y + 3.5 }, { size: 8, align: 'right' })
  writeLine(pdf, name, { x, y: y + 8.5, width }, { size: 11, bold: true })
  drawBarcode(pdf, formatBarcode(number), { x, y: y + 15, width, height: height - 15 })
}

export function bagLabelPdf(bag: Bag, paper: Paper): Promise<Buffer> {
  return printLabels(`Bolsa ${String(bag.number)}`, [bag], paper, drawBag)
}

/** All that a shopper may read. The family's name and the shop's margin have no place in it. */
type Tag = Pick<
  Garment,
  'id' | 'kind' | 'productName' | 'code' | 'size' | 'condition' | 'priceCents' | 'beforeCents' | 'bagNumber'
>

const BARS_MM = 6.5

function drawPrice(pdf: Pdf, { priceCents, beforeCents }: Tag, { x, y, width }: Omit<Box, 'height'>): void {
  const style = { size: 20, bold: true }
  if (!beforeCents) {
    writeLine(pdf, formatEuros(priceCents), { x, y, width }, { ...style, align: 'center' })
    return
  }
  const aside = { x, width: width * 0.42 }
  const percent = discountPercent(beforeCents, priceCents)
  writeLine(pdf, `Antes ${formatEuros(beforeCents)}`, { ...aside, y: y + 0.7 }, { size: 8 })
  if (percent > 0) writeLine(pdf, `-${String(percent)} %`, { ...aside, y: y + 3.8 }, { size: 8, bold: true })
  writeLine(
    pdf,
    formatEuros(priceCents),
    { x: x + aside.width, y, width: width - aside.width },
    { ...style, align: 'right' },
  )
}

function drawTag(pdf: Pdf, tag: Tag, { x, y, width, height }: Box): void {
  const { id, kind, code, size, condition, bagNumber } = tag
  const across = { x, width }
  const foot = { ...across, y: y + height - 2.5 }
  const bars = { ...across, y: foot.y - BARS_MM - 0.2, height: BARS_MM }
  const details = [size, condition && GRADE_NAMES[GRADE_OF[condition]]].filter(Boolean).join(' · ')

  writeLine(pdf, kind ?? garmentName(tag), { ...across, y }, { size: 9, bold: true, align: 'center' })
  if (details) writeLine(pdf, details, { ...across, y: y + 3.7 }, { size: 8, align: 'center' })
  const top = y + (details ? 6.8 : 3.7)
  drawPrice(pdf, tag, { ...across, y: (top + bars.y) / 2 - 4.1 })
  drawBarcode(pdf, garmentNumber(id), bars)
  if (code) writeLine(pdf, code, foot, { size: 7 })
  writeLine(pdf, garmentNumber(id), foot, { size: 7, align: 'center' })
  if (bagNumber) writeLine(pdf, `#${String(bagNumber)}`, foot, { size: 7, align: 'right' })
}

export function priceTagsPdf(tags: Tag[], paper: Paper): Promise<Buffer> {
  return printLabels('Etiquetas de precio', tags, paper, drawTag)
}

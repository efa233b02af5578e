import { type Day, formatDay } from '@/domain/days'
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
export interface Tag {
  priceCents: number
  label: string
  code: string
  details: string
}

export function priceTagsPdf(number: number, tags: Tag[], paper: Paper): Promise<Buffer> {
  return printLabels(`Etiquetas ${String(number)}`, tags, paper, (pdf, tag, { x, y, width, height }) => {
    const across = { x, width }
    const foot = { ...across, y: y + height - 3 }
    writeLine(pdf, tag.label, { ...across, y }, { size: 10, bold: true, align: 'center' })
    if (tag.details) writeLine(pdf, tag.details, { ...across, y: y + 4.3 }, { size: 8, align: 'center' })
    const middle = y + height / 2 - (tag.details ? 3.2 : 4.8)
    writeLine(
      pdf,
      formatEuros(tag.priceCents),
      { ...across, y: middle },
      { size: 26, bold: true, align: 'center' },
    )
    writeLine(pdf, tag.code, foot, { size: 8 })
    writeLine(pdf, `#${String(number)}`, foot, { size: 8, align: 'right' })
  })
}

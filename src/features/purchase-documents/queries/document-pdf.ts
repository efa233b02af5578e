import { formatDay, formatLongDay } from '@/domain/days'
import { formatEuros, formatNumber } from '@/domain/money'
import { formatDocumentNumber, type Good, unitPrice } from '@/domain/payments/document'
import { isPrintable, printedName } from '@/domain/printable'
import type { PurchaseDocument } from '@/payload-types'
import { addPage, makePdf, mm, type Pdf, writeLine, writeParagraph } from '@/platform/pdf/document'
import { drawLetterhead, type PrintedLogo } from '@/platform/pdf/letterhead'

import { pdfTexts as words } from '../texts/pdf'

const A4 = [210, 297] as const
const BODY = { x: 20, width: 170 }
const HALF = 80
const RIGHT_HALF = BODY.x + BODY.width - HALF
const ROW = 6
const TOP = 46
const BOTTOM = 277
/** The total, the declaration and the signatures, which stay together. */
const CLOSING = 66
const COLUMNS = [
  { x: 20, width: 100, align: 'left' },
  { x: 120, width: 18, align: 'right' },
  { x: 138, width: 28, align: 'right' },
  { x: 166, width: 24, align: 'right' },
] as const

/** `practice` is for a shop on trial, whose numbers the real series will use again. */
type Printed = PurchaseDocument & { practice?: boolean; clientCode?: string; logo?: PrintedLogo | null }

function rule(pdf: Pdf, y: number, { x, width } = BODY, colour = 'black'): void {
  pdf.rect(mm(x), mm(y), mm(width), 0.5).fill(colour).fillColor('black')
}

/** Every page says which document it belongs to, and whether that is void. */
function startPage(
  pdf: Pdf,
  { number, issuedOn, voidedOn, reference, buyer, practice, logo }: Printed,
  page: number,
): void {
  addPage(pdf, A4)
  drawLetterhead(
    pdf,
    { ...BODY, y: 16 },
    { logo, shop: buyer?.name ?? '', title: words.title, number: formatDocumentNumber(number) },
  )
  writeLine(pdf, words.subtitle(reference), { ...BODY, y: 28 }, { size: 9.5 })
  writeLine(pdf, formatLongDay(issuedOn), { ...BODY, y: 28 }, { size: 9.5, align: 'right' })
  rule(pdf, 35)
  if (page > 1) writeLine(pdf, words.page(page), { ...BODY, y: 283 }, { size: 8, align: 'right' })
  pdf.fillColor('#a24728')
  if (voidedOn)
    writeLine(pdf, words.voided(formatDay(voidedOn)), { ...BODY, y: 38 }, { size: 12, bold: true })
  if (practice) writeLine(pdf, words.practice, { ...BODY, y: 283 }, { size: 9.5, bold: true })
  pdf.fillColor('black')
}

/** What is not known is left as a line to fill in by hand. It gives the height at which it ended. */
function drawParty(
  pdf: Pdf,
  role: string,
  party: PurchaseDocument['seller'],
  x: number,
  code?: string,
): number {
  writeLine(pdf, role.toUpperCase(), { x, y: TOP, width: HALF }, { size: 8 })
  const name = party?.name ?? ''
  let y = writeParagraph(
    pdf,
    printedName({ name, code }),
    { x, y: TOP + 5, width: HALF },
    { size: 11, bold: true },
  )
  for (const [label, value] of [
    ...(isPrintable(name) ? [] : [[words.name, null] as const]),
    [words.nif, party?.nif],
    [words.address, party?.address],
  ] as const) {
    y = writeParagraph(pdf, `${label}: ${value ?? ''}`, { x, y: y + 2.5, width: HALF }, { size: 9.5 })
    if (!value) rule(pdf, y - 0.5, { x: x + 17, width: HALF - 17 }, 'gray')
  }
  return y
}

function drawRow(pdf: Pdf, cells: readonly string[], y: number, bold = false): void {
  for (const [index, { align, ...column }] of COLUMNS.entries())
    writeLine(pdf, cells[index] ?? '', { ...column, y }, { size: 9.5, bold, align })
}

function drawHeadings(pdf: Pdf, y: number): number {
  drawRow(pdf, words.columns, y, true)
  rule(pdf, y + 5)
  return y + ROW + 1
}

function cellsOf(good: Good): string[] {
  const { cents, exact } = unitPrice(good)
  const each = `${exact ? '' : '≈ '}${formatEuros(cents)}`
  return [good.label, formatNumber(good.quantity), each, formatEuros(good.totalCents)]
}

/** Below the total, because the bonus is no part of what the clothes cost. */
function bonusRows({ totalCents, bonusCents }: PurchaseDocument): string[][] {
  if (bonusCents === 0) return []
  return [
    [words.bonus, '', '', formatEuros(bonusCents)],
    [words.inCredit, '', '', formatEuros(totalCents + bonusCents)],
  ]
}

function drawClosing(pdf: Pdf, document: PurchaseDocument, start: number): void {
  const { goods, garmentCount, totalCents, paymentMethod, paidOn } = document
  rule(pdf, start)
  drawRow(
    pdf,
    [words.total, garmentCount ? formatNumber(garmentCount) : '', '', formatEuros(totalCents)],
    start + 2.5,
    true,
  )
  const bonus = bonusRows(document)
  for (const [index, cells] of bonus.entries())
    drawRow(pdf, cells, start + 2.5 + ROW * (index + 1), index > 0)
  const top = start + ROW * bonus.length
  if (goods?.some((good) => !unitPrice(good).exact))
    writeLine(pdf, words.rounded, { ...BODY, y: top + 9 }, { size: 8 })
  const statement = `${words.paid[paymentMethod](formatLongDay(paidOn))} ${words.declaration}`
  writeParagraph(pdf, statement, { ...BODY, y: top + 18 }, { size: 9.5 })
  rule(pdf, top + 58, { x: RIGHT_HALF, width: HALF })
  writeLine(pdf, words.signature, { x: RIGHT_HALF, y: top + 60, width: HALF }, { size: 9 })
}

export function documentPdf(document: Printed): Promise<Buffer> {
  return makePdf(`${words.title} ${formatDocumentNumber(document.number)}`, (pdf) => {
    let page = 1
    startPage(pdf, document, page)
    const parties = [
      drawParty(pdf, words.buyer, document.buyer, BODY.x),
      drawParty(pdf, words.seller, document.seller, RIGHT_HALF, document.clientCode),
    ]
    let y = drawHeadings(pdf, Math.max(...parties) + 10)

    const goods = document.goods ?? []
    for (const [index, good] of goods.entries()) {
      // Nobody should sign a page that has no goods on it.
      const needed = ROW + (index === goods.length - 1 ? CLOSING + ROW * bonusRows(document).length : 0)
      if (y + needed > BOTTOM) {
        page += 1
        startPage(pdf, document, page)
        y = drawHeadings(pdf, TOP)
      }
      drawRow(pdf, cellsOf(good), y)
      y += ROW
    }
    drawClosing(pdf, document, y)
  })
}

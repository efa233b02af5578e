import type { Day } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import { addPage, makePdf, mm, type Pdf, writeLine, writeParagraph } from '@/platform/pdf/document'
import { drawLetterhead, type PrintedLogo } from '@/platform/pdf/letterhead'
import { drawQr } from '@/platform/pdf/symbols'

import { receiptTexts } from '../texts/receipt'

export interface Receipt {
  shop: { name: string; address?: string | null; phone?: string | null }
  logo: PrintedLogo | null
  reference: string
  name: string
  date: Day
  receivedCount: number
  expectedOn: Day | null
  link: string
  locale: Locale
  answerDays: number
  collectDays: number
  practice: boolean
}

const A5 = [148, 210] as const
const COLUMN = { x: 14, width: 120 }
const QR_MM = 36

function rule(pdf: Pdf, y: number): void {
  pdf.rect(mm(COLUMN.x), mm(y), mm(COLUMN.width), 0.5).fill('black')
}

function drawFacts(pdf: Pdf, { name, date, receivedCount, expectedOn, locale }: Receipt, top: number): void {
  const words = receiptTexts[locale]
  const facts = [
    [words.name, name],
    [words.handedIn, words.day({ day: date })],
    [words.contents, receivedCount > 0 ? words.garments({ count: receivedCount }) : words.uncounted],
    ...(expectedOn ? ([[words.expected, words.day({ day: expectedOn })]] as const) : []),
  ] as const
  for (const [index, [fact, value]] of facts.entries()) {
    const y = top + index * 7
    writeLine(pdf, fact, { x: COLUMN.x, y, width: 38 }, { size: 10 })
    writeLine(pdf, value, { x: COLUMN.x + 38, y, width: COLUMN.width - 38 }, { size: 10, bold: true })
  }
}

function drawLink(pdf: Pdf, { link, locale }: Receipt, y: number): void {
  const words = receiptTexts[locale]
  const beside = { x: COLUMN.x + QR_MM + 7, width: COLUMN.width - QR_MM - 7 }
  drawQr(pdf, link, { x: COLUMN.x, y, width: QR_MM })
  writeLine(pdf, words.follow, { ...beside, y: y + 2 }, { size: 13, bold: true })
  writeParagraph(pdf, words.howToFollow, { ...beside, y: y + 10 }, { size: 9.5 })
  writeLine(pdf, link, { ...COLUMN, y: y + QR_MM + 5 }, { size: 8 })
}

export function receiptPdf(receipt: Receipt): Promise<Buffer> {
  const { shop, logo, reference, locale } = receipt
  const words = receiptTexts[locale]
  return makePdf(words.file({ reference }), (pdf) => {
    addPage(pdf, A5)
    if (receipt.practice) writeLine(pdf, words.practice, { ...COLUMN, y: 6.5 }, { size: 9.5, bold: true })
    drawLetterhead(
      pdf,
      { ...COLUMN, y: 13 },
      { logo, shop: shop.name, title: words.title, number: reference },
    )
    writeLine(pdf, [shop.address, shop.phone].filter(Boolean).join(' · '), { ...COLUMN, y: 24 }, { size: 9 })
    rule(pdf, 31)
    drawFacts(pdf, receipt, 37)
    rule(pdf, 68)
    drawLink(pdf, receipt, 75)
    rule(pdf, 125)

    writeLine(pdf, words.termsTitle, { ...COLUMN, y: 131 }, { size: 11, bold: true })
    let y = 138
    for (const [index, term] of words.terms(receipt).entries()) {
      writeLine(pdf, `${String(index + 1)}.`, { ...COLUMN, y }, { size: 9 })
      y = writeParagraph(pdf, term, { x: COLUMN.x + 5, y, width: COLUMN.width - 5 }, { size: 9 }) + 2
    }
  })
}

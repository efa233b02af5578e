import { type Day, formatLongDay } from '@/domain/days'
import { counted, garments } from '@/domain/text'
import { PRACTICE_NOTICE } from '@/domain/valuation/practice'
import { addPage, makePdf, mm, type Pdf, writeLine, writeParagraph } from '@/platform/pdf/document'
import { drawLetterhead } from '@/platform/pdf/letterhead'
import { drawQr } from '@/platform/pdf/symbols'

export interface Receipt {
  shop: { name: string; address?: string | null; phone?: string | null }
  reference: string
  name: string
  date: Day
  receivedCount: number
  expectedOn: Day | null
  link: string
  answerDays: number
  collectDays: number
  practice: boolean
}

const A5 = [148, 210] as const
const COLUMN = { x: 14, width: 120 }
const QR_MM = 36

function terms({ answerDays, collectDays }: Receipt): string[] {
  const days = (count: number): string => counted(count, 'día', 'días')
  return [
    'Revisamos las prendas una a una y te hacemos una oferta por las que podemos vender. La fecha prevista es orientativa.',
    `Tienes ${days(answerDays)} para aceptar o rechazar la oferta. Si no respondes, nunca la damos por aceptada.`,
    'La ropa es tuya hasta que aceptas. Si aceptas, cobras en efectivo o por transferencia.',
    `Te guardamos lo que no compremos durante ${days(collectDays)} desde que se cierra la oferta. Después podemos reciclarlo.`,
    'Usamos tus datos para gestionar esta valoración. En tu enlace puedes leer cómo los tratamos.',
  ]
}

function rule(pdf: Pdf, y: number): void {
  pdf.rect(mm(COLUMN.x), mm(y), mm(COLUMN.width), 0.5).fill('black')
}

function drawFacts(pdf: Pdf, { name, date, receivedCount, expectedOn }: Receipt, top: number): void {
  const facts = [
    ['A nombre de', name],
    ['Entregada el', formatLongDay(date)],
    ['Contenido', receivedCount > 0 ? garments(receivedCount) : 'Una bolsa, pendiente de contar'],
    ...(expectedOn ? ([['Valoración prevista', formatLongDay(expectedOn)]] as const) : []),
  ] as const
  for (const [index, [fact, value]] of facts.entries()) {
    const y = top + index * 7
    writeLine(pdf, fact, { x: COLUMN.x, y, width: 38 }, { size: 10 })
    writeLine(pdf, value, { x: COLUMN.x + 38, y, width: COLUMN.width - 38 }, { size: 10, bold: true })
  }
}

function drawLink(pdf: Pdf, link: string, y: number): void {
  const beside = { x: COLUMN.x + QR_MM + 7, width: COLUMN.width - QR_MM - 7 }
  drawQr(pdf, link, { x: COLUMN.x, y, width: QR_MM })
  writeLine(pdf, 'Sigue tu bolsa desde el móvil', { ...beside, y: y + 2 }, { size: 13, bold: true })
  const text =
    'Apunta la cámara a este código para ver la oferta, responder y elegir cómo cobrar. No necesitas cuenta. Guárdalo bien: quien lo tenga puede responder por ti.'
  writeParagraph(pdf, text, { ...beside, y: y + 10 }, { size: 9.5 })
  writeLine(pdf, link, { ...COLUMN, y: y + QR_MM + 5 }, { size: 8 })
}

export function receiptPdf(receipt: Receipt): Promise<Buffer> {
  const { shop, reference, link } = receipt
  return makePdf(`Resguardo ${reference}`, (pdf) => {
    addPage(pdf, A5)
    if (receipt.practice) writeLine(pdf, PRACTICE_NOTICE, { ...COLUMN, y: 6.5 }, { size: 9.5, bold: true })
    drawLetterhead(
      pdf,
      { ...COLUMN, y: 13 },
      { shop: shop.name, title: 'Resguardo de entrega', number: reference },
    )
    writeLine(pdf, [shop.address, shop.phone].filter(Boolean).join(' · '), { ...COLUMN, y: 24 }, { size: 9 })
    rule(pdf, 31)
    drawFacts(pdf, receipt, 37)
    rule(pdf, 68)
    drawLink(pdf, link, 75)
    rule(pdf, 125)

    writeLine(pdf, 'Condiciones', { ...COLUMN, y: 131 }, { size: 11, bold: true })
    let y = 138
    for (const [index, term] of terms(receipt).entries()) {
      writeLine(pdf, `${String(index + 1)}.`, { ...COLUMN, y }, { size: 9 })
      y = writeParagraph(pdf, term, { x: COLUMN.x + 5, y, width: COLUMN.width - 5 }, { size: 9 }) + 2
    }
  })
}

import { buffer } from 'node:stream/consumers'

import PDFDocument from 'pdfkit'

import type { Box } from '@/domain/label-stock'
import { printable } from '@/domain/printable'

import { homePath } from '../settings/environment'

export type Pdf = PDFKit.PDFDocument

const POINTS_PER_MM = 72 / 25.4

/** PDF's built-in fonts cannot write «Ștefan» or «Олена». */
function fontFile(name: string): string {
  return homePath(`node_modules/dejavu-fonts-ttf/ttf/${name}.ttf`)
}

export function mm(millimetres: number): number {
  return millimetres * POINTS_PER_MM
}

export function addPage(pdf: Pdf, [width, height]: readonly [number, number]): void {
  pdf.addPage({ size: [mm(width), mm(height)], margin: 0 })
}

/** `draw` is handed a document without pages. */
export function makePdf(title: string, draw: (pdf: Pdf) => void): Promise<Buffer> {
  const pdf = new PDFDocument({
    autoFirstPage: false,
    lang: 'es',
    displayTitle: true,
    info: { Title: title },
  })
  // Not also as the `font` option: PDFKit would then read the file again at every change of font.
  pdf.registerFont('regular', fontFile('DejaVuSansCondensed'))
  pdf.registerFont('bold', fontFile('DejaVuSansCondensed-Bold'))
  draw(pdf)
  pdf.end()
  return buffer(pdf)
}

interface Style {
  /** In points. */
  size: number
  bold?: boolean
  align?: 'left' | 'center' | 'right'
}

const SMALLEST_SHARE = 0.65

/** One line that stays in its box: smaller if it must be, and then cut short. */
export function writeLine(pdf: Pdf, text: string, box: Omit<Box, 'height'>, style: Style): void {
  const { size, bold, align = 'left' } = style
  const room = mm(box.width)
  const letters = Array.from(printable(text).replace(/\s+/g, ' '))
  let shown = letters.join('')

  pdf.font(bold ? 'bold' : 'regular').fontSize(size)
  const share = Math.max(Math.min((room - 0.01) / pdf.widthOfString(shown), 1), SMALLEST_SHARE)
  pdf.fontSize(size * share)
  while (pdf.widthOfString(shown) > room && letters.pop()) shown = `${letters.join('').trimEnd()}…`

  const spare = room - pdf.widthOfString(shown)
  const x = mm(box.x) + { left: 0, center: spare / 2, right: spare }[align]
  pdf.text(shown, x, mm(box.y) + (size * (1 - share)) / 2, { lineBreak: false })
}

/** Wrapped text. It gives the height, in millimetres, at which it ended. */
export function writeParagraph(
  pdf: Pdf,
  text: string,
  box: Omit<Box, 'height'>,
  { size, bold, align }: Style,
): number {
  pdf.font(bold ? 'bold' : 'regular').fontSize(size)
  pdf.text(printable(text), mm(box.x), mm(box.y), { width: mm(box.width), align, lineGap: 1.5 })
  return pdf.y / POINTS_PER_MM
}

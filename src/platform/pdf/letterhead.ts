import type { Box } from '@/domain/label-stock'

import { type Pdf, writeLine } from './document'

const CORNER_MM = 50

interface Letterhead {
  shop: string
  title: string
  number: string
}

/** The shop on the left, and on the right what the paper is. It is 11 mm high. */
export function drawLetterhead(
  pdf: Pdf,
  box: Omit<Box, 'height'>,
  { shop, title, number }: Letterhead,
): void {
  const corner = { x: box.x + box.width - CORNER_MM, width: CORNER_MM }
  writeLine(pdf, shop, { ...box, width: box.width - CORNER_MM - 2 }, { size: 22, bold: true })
  writeLine(pdf, title, { ...corner, y: box.y }, { size: 9, align: 'right' })
  writeLine(pdf, number, { ...corner, y: box.y + 4 }, { size: 13, bold: true, align: 'right' })
}

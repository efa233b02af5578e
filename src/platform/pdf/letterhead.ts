import type { Box } from '@/domain/label-stock'

import { mm, type Pdf, writeLine } from './document'

const CORNER_MM = 50

const LOGO_MM = 9.5

export interface PrintedLogo {
  bytes: Buffer
  ratio: number
  spellsName: boolean
}

interface Letterhead {
  logo?: PrintedLogo | null
  shop: string
  title: string
  number: string
}

/** The shop on the left, and on the right what the paper is. It is 11 mm high. */
export function drawLetterhead(
  pdf: Pdf,
  box: Omit<Box, 'height'>,
  { logo, shop, title, number }: Letterhead,
): void {
  const corner = { x: box.x + box.width - CORNER_MM, width: CORNER_MM }
  const room = box.width - CORNER_MM - 2
  if (logo) pdf.image(logo.bytes, mm(box.x), mm(box.y), { fit: [mm(room), mm(LOGO_MM)] })
  const taken = logo ? logo.ratio * LOGO_MM + 3 : 0
  if (!logo?.spellsName)
    writeLine(pdf, shop, { ...box, x: box.x + taken, width: room - taken }, { size: 22, bold: true })
  writeLine(pdf, title, { ...corner, y: box.y }, { size: 9, align: 'right' })
  writeLine(pdf, number, { ...corner, y: box.y + 4 }, { size: 13, bold: true, align: 'right' })
}

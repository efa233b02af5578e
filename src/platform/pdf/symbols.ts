import bwip from 'bwip-js/node'

import type { Box } from '@/domain/label-stock'

import { mm, type Pdf } from './document'

const QUIET_MODULES = 10
/** Four dots of a 300 dpi label printer. */
const MODULE_MM = 0.3387

/** Code 128, centred in its box with its quiet zone inside it. Drawn as shapes, so it is sharp on any printer. */
export function drawBarcode(pdf: Pdf, text: string, box: Box): void {
  const [symbol] = bwip.raw('code128', text)
  if (!symbol || !('sbs' in symbol)) throw new Error('Code 128 gave no bars')
  const modules = symbol.sbs.reduce((sum, width) => sum + width, 0)
  const unit = Math.min(MODULE_MM, box.width / (modules + 2 * QUIET_MODULES))

  let x = box.x + (box.width - modules * unit) / 2
  for (const [index, width] of symbol.sbs.entries()) {
    if (index % 2 === 0) pdf.rect(mm(x), mm(box.y), mm(width * unit), mm(box.height))
    x += width * unit
  }
  pdf.fill('black')
}

export function drawQr(pdf: Pdf, text: string, { x, y, width }: Omit<Box, 'height'>): void {
  const [symbol] = bwip.raw('qrcode', text)
  if (!symbol || !('pixs' in symbol)) throw new Error('The QR code gave no modules')
  const unit = width / symbol.pixx

  for (const [index, dark] of symbol.pixs.entries()) {
    const [column, row] = [index % symbol.pixx, Math.floor(index / symbol.pixx)]
    if (dark) pdf.rect(mm(x + column * unit), mm(y + row * unit), mm(unit), mm(unit))
  }
  pdf.fill('black')
}

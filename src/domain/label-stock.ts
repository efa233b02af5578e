import { z } from 'zod'

export const STOCKS = ['dymo', 'brother', 'a4'] as const
export type Stock = (typeof STOCKS)[number]

export const STOCK_NAMES: Record<Stock, string> = {
  dymo: 'Dymo 57\u00a0×\u00a032',
  brother: 'Brother 62\u00a0×\u00a029',
  a4: 'Hoja\u00a0A4 3\u00a0×\u00a08',
}

/** Millimetres. */
export interface Box {
  x: number
  y: number
  width: number
  height: number
}

interface Layout {
  page: [width: number, height: number]
  label: [width: number, height: number]
  columns: number
  rows: number
  /** A sheet's labels run to the edge of the paper, where office printers cannot print. */
  padding: number
}

export const LAYOUTS: Record<Stock, Layout> = {
  dymo: { page: [57, 32], label: [57, 32], columns: 1, rows: 1, padding: 2.5 },
  brother: { page: [62, 29], label: [62, 29], columns: 1, rows: 1, padding: 2.5 },
  a4: { page: [210, 297], label: [70, 37], columns: 3, rows: 8, padding: 5 },
}

export const LABELS_ON_A_PAGE = LAYOUTS.a4.columns * LAYOUTS.a4.rows
export const MAX_TAGS = 1_000

const BAD_START = 'La primera etiqueta libre debe ser un número entre 1 y 24'

/** As a print address says it. */
export const paperRequest = z.object({
  stock: z.enum(STOCKS, 'Ese tipo de etiqueta no existe').optional(),
  start: z.coerce
    .number(BAD_START)
    .int(BAD_START)
    .min(1, BAD_START)
    .max(LABELS_ON_A_PAGE, BAD_START)
    .default(1),
})

/** The page and printable area of the label at `position`, counted from 0 across and then down. */
export function placeLabel(stock: Stock, position: number): { page: number; box: Box } {
  const { page, label, columns, rows, padding } = LAYOUTS[stock]
  const [width, height] = label
  const onPage = position % (columns * rows)
  const top = (page[1] - rows * height) / 2
  return {
    page: Math.floor(position / (columns * rows)),
    box: {
      x: (onPage % columns) * width + padding,
      y: top + Math.floor(onPage / columns) * height + padding,
      width: width - 2 * padding,
      height: height - 2 * padding,
    },
  }
}

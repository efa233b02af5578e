import type { Size } from '../catalogue/product'
import { figuresOf } from '../reports/figures'
import { counted } from '../text'

/** Of the garments put on sale in the last year, but for `left`, which is the whole stock. */
export interface KindSales {
  kind: string
  /** Null for all sizes together. */
  size: Size | null
  putOnSale: number
  sold: number
  /** The median that a sale took. */
  days: number | null
  left: number
}

function howItSold({ putOnSale, sold, days }: Pick<KindSales, 'putOnSale' | 'sold' | 'days'>): string {
  if (sold === 0) return 'ninguna venta'
  const sales = counted(sold, 'venta', 'ventas')
  const { sellThroughBp, daysToSell } = figuresOf({
    putOnSale,
    soldSince: sold,
    timed: sold,
    medianDays: days ?? 0,
  })
  if (sellThroughBp === null || daysToSell === null) return sales
  const wait = daysToSell > 1 ? `unos ${String(daysToSell)} días` : 'un día'
  return `${sales} (${String(Math.round(sellThroughBp / 100))}\u00a0%), en ${wait}`
}

function whatIsLeft(left: number): string {
  if (left === 0) return 'no queda nada'
  return left === 1 ? 'queda 1' : `quedan ${String(left)}`
}

/** «Body, 3-6 meses · último año: 36 ventas (72 %), en unos 18 días · quedan 14». */
export function salesHint(sales: KindSales[], kind: string, size: string): string {
  const found = sales.find((each) => each.kind === kind && (each.size ?? '') === size)
  const figures = found ?? { putOnSale: 0, sold: 0, days: null, left: 0 }
  const what = size ? `${kind}, ${size}` : kind
  return `${what} · último año: ${howItSold(figures)} · ${whatIsLeft(figures.left)}`
}

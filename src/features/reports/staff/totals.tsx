import type { ReactNode } from 'react'

import { formatEuros, formatNumber } from '@/domain/money'
import { type Figures, SALES_FOR_A_RATE } from '@/domain/reports/figures'

import type { Report } from '../queries/read-report'
import { euros, many, percent, UNKNOWN } from './words'

type Tile = [name: string, figure: string, ...notes: (string | false)[]]

function buying({ total, paidCents }: Report): Tile[] {
  return [
    [
      'Comprado',
      formatEuros(total.boughtCents),
      `${many(total.bought, 'prenda', 'prendas')} de ofertas aceptadas`,
    ],
    ['Pagado a familias', formatEuros(paidCents), 'Por fecha de pago'],
  ]
}

function selling(total: Figures): Tile[] {
  const { sold, returned, costed, marginBp, sellThroughBp, daysToSell } = total
  return [
    [
      'Ingresos',
      formatEuros(total.takingsCents),
      many(sold, 'prenda vendida', 'prendas vendidas'),
      returned > 0 &&
        `Ya restado: ${many(returned, 'devolución', 'devoluciones')}, ${formatEuros(total.refundedCents)}`,
    ],
    [
      'Margen',
      euros(total.marginCents),
      marginBp === null ? 'Antes de impuestos' : `${percent(marginBp)} del precio, antes de impuestos`,
      sold > costed && `Sin contar ${many(sold - costed, 'prenda', 'prendas')} de coste desconocido`,
    ],
    [
      'Se vende',
      sellThroughBp === null ? UNKNOWN : percent(sellThroughBp),
      `${formatNumber(total.soldSince)} de ${many(total.putOnSale, 'puesta', 'puestas')} a la venta`,
    ],
    [
      'Tarda en venderse',
      daysToSell === null ? UNKNOWN : many(daysToSell, 'día', 'días'),
      daysToSell === null
        ? `Se calcula desde ${String(SALES_FOR_A_RATE)} ventas`
        : 'La mitad de lo vendido tardó menos',
    ],
  ]
}

export function Totals({ report }: { report: Report }): ReactNode {
  const tiles = report.sells ? [...selling(report.total), ...buying(report)] : buying(report)
  return (
    <dl className="figures figures--tiles report-totals">
      {tiles.map(([name, figure, ...notes]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {figure}
            {notes.map((note) => note && <small key={note}>{note}</small>)}
          </dd>
        </div>
      ))}
    </dl>
  )
}

import type { ReactNode } from 'react'

import { formatDay } from '@/domain/days'
import { formatEuros, formatNumber } from '@/domain/money'
import { SALES_FOR_A_RATE } from '@/domain/reports/figures'
import { DataTable, Panel } from '@/ui/admin/layout'

import type { Waiting } from '../queries/read-advice'
import type { Report, Row } from '../queries/read-report'
import { euros, percent, UNKNOWN } from './words'

type Columns = Record<string, (row: Row) => ReactNode>

const BRANDS_SHOWN = 15

function SellThrough({ sellThroughBp, soldSince, putOnSale }: Row): ReactNode {
  if (putOnSale === 0) return UNKNOWN
  const count = `${formatNumber(soldSince)} de ${formatNumber(putOnSale)}`
  if (sellThroughBp === null) return <span className="muted">{count}</span>
  return (
    <span className="share" title={count}>
      <span aria-hidden style={{ backgroundSize: `${String(sellThroughBp / 100)}% 100%` }} />
      {percent(sellThroughBp)}
    </span>
  )
}

const BUYING: Columns = {
  Compradas: ({ bought }) => formatNumber(bought),
  Costaron: ({ boughtCents }) => formatEuros(boughtCents),
}

const SELLING: Columns = {
  Vendidas: ({ sold }) => formatNumber(sold),
  Ingresos: ({ takingsCents }) => formatEuros(takingsCents),
  Margen: ({ marginCents }) => euros(marginCents),
  'Se vende': (row) => <SellThrough {...row} />,
  'Días en venderse': ({ daysToSell }) => daysToSell ?? UNKNOWN,
  Quedan: ({ left }) => formatNumber(left),
}

interface TableProps {
  by: string
  rows: Row[]
  columns: Columns
  note?: string | false
}

function GroupTable({ by, rows, columns, note }: TableProps): ReactNode {
  const title = `Por ${by.toLowerCase()}`
  if (rows.length === 0) return null
  const figures = Object.fromEntries(Object.keys(columns).map((heading) => [heading, 'number'] as const))
  return (
    <Panel title={title}>
      <DataTable label={`Cifras ${title.toLowerCase()}`} columns={{ [by]: 'text', ...figures }}>
        {rows.map((row) => (
          <tr key={row.name} className="report-row">
            <th scope="row" className="wraps">
              {row.name}
            </th>
            {Object.entries(columns).map(([heading, show]) => (
              <td key={heading} className="number" data-label={heading}>
                {show(row)}
              </td>
            ))}
          </tr>
        ))}
      </DataTable>
      {note && <small className="muted">{note}</small>}
    </Panel>
  )
}

export function GroupTables({ report, waiting }: { report: Report; waiting: Waiting }): ReactNode {
  const { sells, sizes, kinds, brands, lastDay } = report
  const columns = sells ? { ...BUYING, ...SELLING } : BUYING
  const withWaiting: Columns = {
    ...columns,
    'Familias que esperan': ({ name }) => waiting.get(name) ?? UNKNOWN,
  }
  const meaning = `«Se vende» es la parte ya vendida de lo que se puso a la venta en estas fechas. Con menos de ${String(SALES_FOR_A_RATE)} ventas no hay porcentaje ni días. «Quedan» es al cerrar el ${formatDay(lastDay)}.`
  const hasBrands = sells && brands.length > 1
  return (
    <>
      <GroupTable
        by="Talla"
        rows={sizes}
        columns={[...waiting.values()].some(Boolean) ? withWaiting : columns}
        note={sells && meaning}
      />
      <GroupTable by="Tipo" rows={kinds} columns={columns} />
      <GroupTable
        by="Marca"
        rows={hasBrands ? brands.slice(0, BRANDS_SHOWN) : []}
        columns={SELLING}
        note={brands.length > BRANDS_SHOWN && 'Estas son las que más ingresan. El Excel las trae todas.'}
      />
    </>
  )
}

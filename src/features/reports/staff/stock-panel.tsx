import type { ReactNode } from 'react'

import { formatNumber } from '@/domain/money'
import { DownloadLink } from '@/features/spreadsheets/staff/download-link'
import { Panel } from '@/ui/admin/layout'

import { stockDownloadPath } from '../paths'
import type { Stock } from '../queries/read-stock'
import { euros, many } from './words'

function AgeChart({ ages }: Pick<Stock, 'ages'>): ReactNode {
  const longest = Math.max(...ages.map(({ left }) => left))
  const shown = ages.slice(0, ages.findLastIndex(({ left }) => left > 0) + 1)
  return (
    <table className="age-chart">
      <thead>
        <tr>
          <th scope="col">Llevan a la venta</th>
          <th scope="col">Prendas</th>
          <th scope="col">Coste</th>
        </tr>
      </thead>
      <tbody>
        {shown.map(({ name, left, stockCents }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <span style={{ width: `calc((100% - 6ch) * ${String(left / longest)})` }} />
              {formatNumber(left)}
            </td>
            <td>{euros(stockCents)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

interface Props {
  /** Left out when the day was mistyped. */
  stock?: Stock
  sells: boolean
  children: ReactNode
}

export function StockPanel({ stock, sells, children }: Props): ReactNode {
  const download = stock && stock.total.left > 0 && (
    <DownloadLink href={stockDownloadPath(stock.day)}>Inventario</DownloadLink>
  )
  return (
    <Panel title={sells ? 'Lo que hay en la tienda' : 'Lo que has etiquetado'} actions={download}>
      {stock && (
        <p className="big-amount">
          <strong>{euros(stock.total.stockCents)}</strong> de coste, en{' '}
          {many(stock.total.left - stock.total.leftUncosted, 'prenda', 'prendas')}
          {stock.total.leftUncosted > 0 && (
            <small className="muted">
              Y {many(stock.total.leftUncosted, 'prenda', 'prendas')} más de coste desconocido:{' '}
              {formatNumber(stock.total.left)} en total
            </small>
          )}
        </p>
      )}
      {stock && stock.total.left > 0 && <AgeChart ages={stock.ages} />}
      {children}
    </Panel>
  )
}

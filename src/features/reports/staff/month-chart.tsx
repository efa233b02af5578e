import type { ReactNode } from 'react'

import { formatEuros } from '@/domain/money'
import { Panel } from '@/ui/admin/layout'

import type { Row } from '../queries/read-report'
import { monthName, wholeEuros } from './words'

const SERIES = { boughtCents: 'Comprado', takingsCents: 'Ingresos' }
type Series = keyof typeof SERIES
type Column = Record<Series, number> & { short: string; long: string }

const MOST_MONTHS = 18

function columnsOf(months: Row[]): Column[] {
  if (months.length <= MOST_MONTHS) {
    return months.map((row) => ({
      ...row,
      short: monthName(row.name, 'short').slice(0, 3),
      long: monthName(row.name, 'long'),
    }))
  }
  return [...new Set(months.map(({ name }) => name.slice(0, 4)))].map((year) => {
    const sum = (series: Series): number =>
      months.reduce((cents, row) => cents + (row.name.startsWith(year) ? row[series] : 0), 0)
    return { short: year, long: year, boughtCents: sum('boughtCents'), takingsCents: sum('takingsCents') }
  })
}

/** Round amounts from zero to past the tallest bar. */
function gridLines(tallestCents: number): number[] {
  const least = Math.max(tallestCents / 5, 100)
  const power = 10 ** Math.floor(Math.log10(least))
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10)
  return Array.from({ length: Math.max(Math.ceil(tallestCents / step), 1) + 1 }, (_, nth) => nth * step)
}

/** A list to a screen reader, which gets every amount. */
export function MonthChart({ months, sells }: { months: Row[]; sells: boolean }): ReactNode {
  const shown: Series[] = sells ? ['boughtCents', 'takingsCents'] : ['boughtCents']
  const columns = columnsOf(months)
  const lines = gridLines(Math.max(...columns.flatMap((column) => shown.map((series) => column[series]))))
  const height = (cents: number): string => `${String((Math.max(cents, 0) * 100) / Math.max(...lines))}%`
  const legend = shown.map((series) => (
    <span key={series} data-series={series}>
      {SERIES[series]}
    </span>
  ))
  return (
    <Panel
      title={months.length > MOST_MONTHS ? 'Año a año' : 'Mes a mes'}
      actions={
        <p className="chart-legend" aria-hidden>
          {legend}
        </p>
      }
    >
      <div className="month-chart">
        <div className="month-chart__scale" aria-hidden>
          {lines.map((cents) => (
            <span key={cents}>{wholeEuros(cents)}</span>
          ))}
        </div>
        <ol className="bar-chart" style={{ backgroundSize: `100% calc(100% / ${String(lines.length - 1)})` }}>
          {columns.map((column) => (
            <li key={column.long}>
              <span className="month-chart__name" aria-hidden>
                {column.short}
              </span>
              {shown.map((series) => (
                <span key={series} data-series={series} style={{ height: height(column[series]) }} />
              ))}
              <p className="month-chart__amounts">
                <strong>{column.long}</strong>
                {shown.map((series) => (
                  <span key={series}>
                    {' '}
                    {SERIES[series]}: {formatEuros(column[series])}
                  </span>
                ))}
              </p>
            </li>
          ))}
        </ol>
      </div>
    </Panel>
  )
}

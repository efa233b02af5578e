import type { ReactNode } from 'react'

import { formatDay } from '@/domain/days'
import { formatEuros, formatNumber } from '@/domain/money'
import { Facts, Panel } from '@/ui/admin/layout'

import type { Month, Week } from '../queries/read-month'

const SERIES = [
  ['received', 'Recibidas'],
  ['valued', 'Valoradas'],
] as const

/** Bags in against bags valued: where the second bar stays shorter, the queue is growing. */
function WeekChart({ weeks }: { weeks: Week[] }): ReactNode {
  const tallest = Math.max(1, ...weeks.flatMap(({ received, valued }) => [received, valued]))
  return (
    <figure className="week-chart">
      <figcaption className="chart-legend">
        Bolsas por semana
        {SERIES.map(([series, name]) => (
          <span key={series} data-series={series} aria-hidden>
            {name}
          </span>
        ))}
      </figcaption>
      <ol className="bar-chart">
        {weeks.map((week) => (
          <li key={week.monday}>
            <time dateTime={week.monday}>{formatDay(week.monday).slice(0, 5)}</time>
            {SERIES.map(([series, name]) => (
              <span
                key={series}
                data-series={series}
                style={{ height: `${String((week[series] / tallest) * 100)}%` }}
              >
                <span className="sr-only">{name}: </span>
                <small>{week[series]}</small>
              </span>
            ))}
          </li>
        ))}
      </ol>
    </figure>
  )
}

export function MonthPanel({ month, withMoney }: { month: Month; withMoney: boolean }): ReactNode {
  return (
    <Panel title="Este mes" actions={<span className="muted">Espera actual: {month.waitDays} días</span>}>
      <div className="month">
        <Facts
          className="figures"
          rows={{
            'Bolsas recibidas': formatNumber(month.bags),
            'Prendas compradas': formatNumber(month.garmentsBought),
            'Pagado a familias': withMoney && formatEuros(month.paidCents),
            'Pendiente de pagar': withMoney && formatEuros(month.owedCents),
          }}
        />
        <WeekChart weeks={month.weeks} />
      </div>
    </Panel>
  )
}

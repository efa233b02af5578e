import './styles.css'

import type { ReactNode } from 'react'

import { type Day, dayOf, formatLongDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { Period } from '@/domain/payments/period'
import { usualPeriods } from '@/domain/reports/periods'
import { DownloadLink } from '@/features/spreadsheets/staff/download-link'
import type { ScreenProps } from '@/shop/feature'
import { Facts, PageHeader, Panel } from '@/ui/admin/layout'
import { Tabs } from '@/ui/admin/tabs'

import { periodDownloadPath, reportsPath } from '../paths'
import { readAdvice, readWaiting, type Waiting } from '../queries/read-advice'
import { readReport } from '../queries/read-report'
import { readStock } from '../queries/read-stock'
import { AdvicePanels } from './advice-panels'
import { DaysForm } from './days-form'
import { GroupTables } from './group-tables'
import { MonthChart } from './month-chart'
import { askedPeriod, askedStockDay } from './read-address'
import { StockPanel } from './stock-panel'
import { Totals } from './totals'

function UsualPeriods({ today, period }: { today: Day; period?: Period }): ReactNode {
  const tabs = Object.entries(usualPeriods(today)).map(([name, usual]) => ({
    href: reportsPath(usual),
    name,
    current: usual.from === period?.from && usual.to === period.to,
  }))
  return <Tabs label="Periodos habituales" tabs={tabs} />
}

function CreditPanel({ amounts }: { amounts: Record<string, number> }): ReactNode {
  const rows = Object.entries(amounts).map(([name, cents]) => [name, formatEuros(cents)] as const)
  return (
    <Panel title="Vales">
      <Facts rows={Object.fromEntries(rows)} />
      <small className="muted">
        Las bonificaciones no entran en el coste de las prendas ni en el margen.
      </small>
    </Panel>
  )
}

type Props = ScreenProps & { period: Period; today: Day; waiting: Waiting }

async function PeriodReport({ req, searchParams, period, today, waiting }: Props): Promise<ReactNode> {
  const report = await readReport(req, period, today)
  const { day, field } = askedStockDay(searchParams, report.lastDay, today)
  const stock = day && (await readStock(req, day))
  const hasGarments = report.sells || report.total.left > 0 || 'dia' in searchParams
  return (
    <>
      <Totals report={report} />
      <div className="report-charts">
        {report.months.length > 1 && <MonthChart months={report.months} sells={report.sells} />}
        {hasGarments && (
          <StockPanel stock={stock || undefined} sells={report.sells}>
            <DaysForm days={[field]} kept={{ desde: period.from, hasta: period.to }} submit="Ver ese día" />
          </StockPanel>
        )}
      </div>
      <GroupTables report={report} waiting={waiting} />
      <div className="columns">
        {report.credit && <CreditPanel amounts={report.credit} />}
        <Panel title="Descargar en Excel">
          <p className="muted">
            Del {formatLongDay(period.from)} al {formatLongDay(period.to)}.
            {hasGarments &&
              ' Para la gestoría, cada prenda va en su fila, con su coste y su precio de venta.'}
          </p>
          <div className="button-row">
            <DownloadLink href={periodDownloadPath('summary', period)}>Este informe</DownloadLink>
            {hasGarments && (
              <DownloadLink href={periodDownloadPath('garments', period)}>Prenda a prenda</DownloadLink>
            )}
          </div>
        </Panel>
      </div>
    </>
  )
}

export async function ReportsScreen(props: ScreenProps): Promise<ReactNode> {
  const { req, searchParams } = props
  const today = dayOf(new Date())
  const { period, fields } = askedPeriod(searchParams, today)
  const waiting = await readWaiting(req, today)
  const advice = await readAdvice(req, today, waiting)
  return (
    <>
      <PageHeader title="Informes" />
      {advice && <AdvicePanels req={req} advice={advice} />}
      <div className="spread period-bar">
        <UsualPeriods today={today} period={period} />
        <DaysForm days={fields} submit="Ver" />
      </div>
      {period && <PeriodReport {...props} {...{ period, today, waiting }} />}
    </>
  )
}

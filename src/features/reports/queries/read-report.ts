import type { PayloadRequest } from 'payload'

import { SIZES } from '@/domain/catalogue/product'
import type { Day } from '@/domain/days'
import type { Period } from '@/domain/payments/period'
import { type Figures, figuresOf } from '@/domain/reports/figures'
import { monthsOf } from '@/domain/reports/periods'
import { readCreditFigures } from '@/features/credit/queries/credit-figures'
import { query, sql } from '@/platform/database/query'

import { byName, countBought, countLeft, countPutOnSale, countSold, type Group } from './count-groups'

export interface Row extends Figures {
  name: string
}

export interface Report {
  period: Period
  /** The period's last day, or today if that is sooner. What is left is as of its end. */
  lastDay: Day
  /** False until the shop records a sale. It then reads only of its purchases. */
  sells: boolean
  total: Figures
  paidCents: number
  sizes: Row[]
  kinds: Row[]
  brands: Row[]
  /** Named as `2026-03`, from the first in which anything happened. */
  months: Row[]
  /** Amounts by name. Null in a shop that had given no credit by then. */
  credit: Record<string, number> | null
}

const NAMELESS = { kind: 'Sin tipo', size: 'Sin talla', brand: 'Sin marca' }

const bestFirst = (a: Row, b: Row): number =>
  b.takingsCents - a.takingsCents || b.bought - a.bought || a.name.localeCompare(b.name, 'es')

const smallestFirst = (a: Row, b: Row): number =>
  SIZES.findIndex((size) => size === a.name) - SIZES.findIndex((size) => size === b.name)

function rowsOf(groups: Group[], by: keyof typeof NAMELESS, order: typeof bestFirst): Row[] {
  const named = byName(groups, by)
  const rows = [...named].flatMap(([name, counts]) => (name === null ? [] : { name, ...figuresOf(counts) }))
  const nameless = named.has(null) ? [{ name: NAMELESS[by], ...figuresOf(named.get(null)) }] : []
  return [...rows.sort(order), ...nameless]
}

function monthRows(groups: Group[], lastDay: Day): Row[] {
  const named = byName(groups, 'month')
  const [first] = [...named.keys()].sort()
  const months = first ? monthsOf({ from: `${first}-01`, to: lastDay }) : []
  return months.map((name) => ({ name, ...figuresOf(named.get(name)) }))
}

async function readTotals(
  req: PayloadRequest,
  { from, to }: Period,
): Promise<Pick<Report, 'paidCents' | 'sells'>> {
  const [row = { paidCents: 0, sells: false }] = await query<Pick<Report, 'paidCents' | 'sells'>>(
    req,
    sql`select coalesce(sum(amount_cents), 0)::float8 as "paidCents",
          (select max(sold_on) from garments) is not null or exists (select from garment_events where kind = 'return') as sells
        from payments where date between ${from} and ${to} and voided_at is null`,
  )
  return row
}

async function readCredit(req: PayloadRequest, period: Period): Promise<Report['credit']> {
  const figures = await readCreditFigures(req, period)
  return (
    figures && {
      'Saldo al empezar': figures.opening,
      Emitido: figures.issued,
      'De ello, bonificaciones': figures.bonuses,
      Gastado: figures.spent,
      Ajustes: figures.adjusted,
      'Saldo por gastar al final': figures.outstanding,
    }
  )
}

export async function readReport(req: PayloadRequest, period: Period, today: Day): Promise<Report> {
  const lastDay = period.to < today ? period.to : today
  const [totals, credit, ...counted] = await Promise.all([
    readTotals(req, period),
    readCredit(req, period),
    countBought(req, period),
    countSold(req, period),
    countPutOnSale(req, period),
    countLeft(req, lastDay),
  ])
  const groups = counted.flat()
  return {
    period,
    lastDay,
    ...totals,
    total: figuresOf(byName(groups, 'all').get(null)),
    sizes: rowsOf(groups, 'size', smallestFirst),
    kinds: rowsOf(groups, 'kind', bestFirst),
    brands: rowsOf(groups, 'brand', bestFirst),
    months: monthRows(groups, lastDay),
    credit,
  }
}

import { formatDay } from '@/domain/days'
import type { Figures } from '@/domain/reports/figures'
import { type Cell, cell, type Spreadsheet } from '@/platform/spreadsheet/cells'

import type { Waiting } from './read-advice'
import type { Report, Row } from './read-report'
import type { Stock } from './read-stock'

type Columns<Of = Row> = Record<string, (row: Of) => Cell>

const BUYING: Columns<Figures> = {
  Compradas: (row) => cell.integer(row.bought),
  'Coste de lo comprado': (row) => cell.cents(row.boughtCents),
}

const SELLING: Columns<Figures> = {
  Vendidas: (row) => cell.integer(row.sold),
  Ingresos: (row) => cell.cents(row.takingsCents),
  'Devoluciones, ya restadas': (row) => cell.integer(row.returned),
  'Importe devuelto, ya restado': (row) => cell.cents(row.refundedCents),
  'Vendidas de coste desconocido': (row) => cell.integer(row.sold - row.costed),
  Margen: (row) => cell.cents(row.marginCents),
  'Margen sobre el precio': (row) => cell.percentage(row.marginBp),
  'Puestas a la venta': (row) => cell.integer(row.putOnSale),
  'De ellas, ya vendidas': (row) => cell.integer(row.soldSince),
  'Se vende': (row) => cell.percentage(row.sellThroughBp),
  'Días en venderse': (row) => cell.integer(row.daysToSell),
}

const LEFT: Columns<Pick<Figures, 'left' | 'leftUncosted' | 'stockCents'>> = {
  Quedan: (row) => cell.integer(row.left),
  'Quedan de coste desconocido': (row) => cell.integer(row.leftUncosted),
  'Coste de lo que queda': (row) => cell.cents(row.stockCents),
}

function table<Of extends { name: string }>(
  name: string,
  by: string,
  rows: Of[],
  columns: Columns<Of>,
): Spreadsheet {
  return {
    name,
    rows: [
      [by, ...Object.keys(columns)].map(cell.heading),
      ...rows.map((row) => [cell.text(row.name), ...Object.values(columns).map((write) => write(row))]),
    ],
  }
}

function summary({ period, total, paidCents, credit }: Report): Spreadsheet {
  const lines = (columns: Columns<Figures>): Cell[][] =>
    Object.entries(columns).map(([name, write]) => [cell.text(name), write(total)])
  return {
    name: 'Resumen',
    rows: [
      [cell.heading(`Del ${formatDay(period.from)} al ${formatDay(period.to)}`)],
      ...lines(BUYING),
      [cell.text('Pagado a familias'), cell.cents(paidCents)],
      ...lines({ ...SELLING, ...LEFT }),
      ...(credit ? [[], [cell.heading('Vales')]] : []),
      ...Object.entries(credit ?? {}).map(([name, cents]) => [cell.text(name), cell.cents(cents)]),
    ],
  }
}

/** All that the screen says, a tab for each table and chart. What it shows as a dash is an empty cell. */
export function reportWorkbook(report: Report, stock: Stock, waiting: Waiting): Spreadsheet[] {
  const all = { ...BUYING, ...SELLING, ...LEFT }
  return [
    summary(report),
    table('Meses', 'Mes', report.months, { ...BUYING, ...SELLING }),
    table('Tallas', 'Talla', report.sizes, {
      ...all,
      'Familias que esperan': ({ name }) => cell.integer(waiting.get(name)),
    }),
    table('Tipos', 'Tipo', report.kinds, all),
    table('Marcas', 'Marca', report.brands, { ...SELLING, ...LEFT }),
    table('Antigüedad', `A la venta el ${formatDay(stock.day)}`, [...stock.ages, stock.total], LEFT),
  ]
}

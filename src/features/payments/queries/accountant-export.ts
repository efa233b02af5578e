import type { PayloadRequest } from 'payload'

import { type Day, formatDay } from '@/domain/days'
import { formatDocumentNumber } from '@/domain/payments/document'
import type { Period } from '@/domain/payments/period'
import { wayOfPaying } from '@/domain/payments/texts'
import { capitalised } from '@/domain/text'
import { PAYMENT_METHODS } from '@/domain/valuation/state'
import { type CreditFigures, readCreditFigures } from '@/features/credit/queries/credit-figures'
import { requirePermission } from '@/platform/auth/guards'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { type Cell, cell, type Spreadsheet } from '@/platform/spreadsheet/cells'
import { isOnTrial } from '@/shop/trial'

import { type Purchase, readPurchases, readUnpaid, type Unpaid } from './read-purchases'

const HEADINGS = [
  ...['Fecha de pago', 'Documento', 'Valoración', 'Vendedor', 'NIF', 'Domicilio', 'Prendas', 'Importe'],
  ...['Forma de pago', 'Estado', 'Anulado el', 'Importe anulado', 'Observaciones', 'Bonificación'],
]
const UNPAID_HEADINGS = ['Aceptada el', '', 'Valoración', 'Vendedor', '', '', 'Prendas', 'Importe']
const PRACTICE = 'Tienda en pruebas: estas compras son de práctica y no deben declararse.'
const REMARKS: Record<Purchase['source'], string | null> = {
  whole: null,
  blocked: 'Datos bloqueados: solo para obligaciones legales',
  stub: 'Datos personales destruidos al vencer su plazo',
  imported: 'Pago importado, sin documento',
  undocumented: 'Pago anterior a la serie, sin documento',
}

function headings(names: string[]): Cell[] {
  return names.map((name) => cell.heading(name))
}

function remarksOn({ source, paidOn, issuedOn }: Purchase): string | null {
  const late = issuedOn && issuedOn > paidOn && `Anotado el ${formatDay(issuedOn)}`
  return [REMARKS[source], late].filter(Boolean).join('. ') || null
}

/** A voided amount has a column of its own, so that «Importe» can be summed as it is. */
function purchaseRow(purchase: Purchase): Cell[] {
  const { paidOn, voidedOn, documentNumber, garmentCount, amountCents, bonusCents, method } = purchase
  return [
    cell.day(paidOn),
    cell.text(documentNumber === null ? null : formatDocumentNumber(documentNumber)),
    ...[purchase.reference, purchase.name, purchase.nif, purchase.address].map(cell.text),
    voidedOn ? null : cell.integer(garmentCount),
    voidedOn ? null : cell.cents(amountCents),
    cell.text(method && capitalised(method)),
    cell.text(voidedOn ? 'ANULADO' : 'Pagado'),
    cell.day(voidedOn),
    voidedOn ? cell.cents(amountCents) : null,
    cell.text(remarksOn(purchase)),
    voidedOn || bonusCents === 0 ? null : cell.cents(bonusCents),
  ]
}

function unpaidRow({ acceptedOn, reference, name, garmentCount, amountCents }: Unpaid): Cell[] {
  const who = [null, reference, name, null, null].map(cell.text)
  return [cell.day(acceptedOn), ...who, cell.integer(garmentCount), cell.cents(amountCents)]
}

/** Under the columns of the name, the garments and the amount. */
function sumRow(label: Cell, cents: number, garments: Cell = null): Cell[] {
  return [null, null, null, label, null, null, garments, cell.cents(cents)]
}

function totalRow(label: Cell, rows: (Purchase | Unpaid)[]): Cell[] {
  const sum = (key: 'garmentCount' | 'amountCents'): number =>
    rows.reduce((total, row) => total + row[key], 0)
  return sumRow(label, sum('amountCents'), cell.integer(sum('garmentCount')))
}

function totalRows(purchases: Purchase[]): Cell[][] {
  const live = purchases.filter(({ voidedOn }) => !voidedOn)
  const paidBy = (paymentMethod: Purchase['method']): [string, Purchase[]] => [
    capitalised(wayOfPaying({ paymentMethod })),
    live.filter(({ method }) => method === paymentMethod),
  ]
  const parts = Object.entries({
    ...Object.fromEntries([...PAYMENT_METHODS, null].map(paidBy)),
    'Del total, pagos importados': live.filter(({ source }) => source === 'imported'),
    'Anulados, fuera del total': purchases.filter(({ voidedOn }) => voidedOn),
  })
  return [
    totalRow(cell.heading('Total de compras'), live),
    ...parts.filter(([, rows]) => rows.length > 0).map(([label, rows]) => totalRow(cell.text(label), rows)),
  ]
}

function section(title: string, rows: Cell[][]): Cell[][] {
  return [[], [cell.heading(title)], ...rows]
}

function creditRows(figures: CreditFigures, end: Day): Cell[][] {
  return [
    sumRow(cell.text('Vales pendientes al empezar'), figures.opening),
    sumRow(cell.text('Vales emitidos'), figures.issued),
    sumRow(cell.text('De ellos, bonificaciones'), figures.bonuses),
    sumRow(cell.text('Vales gastados'), figures.spent),
    sumRow(cell.text('Ajustes de vales'), figures.adjusted),
    sumRow(cell.heading(`Vales pendientes a ${formatDay(end)}`), figures.outstanding),
  ]
}

/** What the shop bought in a period, and what it still owed at the end. */
export async function accountantExport(
  outer: PayloadRequest,
  period: Period,
  today: Day,
): Promise<Spreadsheet> {
  requirePermission(outer, 'pay')
  const end = period.to < today ? period.to : today
  const { practice, shop, purchases, unpaid, credit } = await inTransaction(outer, async (req) => {
    // One moment for all of it, or a payment made meanwhile could be neither a purchase nor a debt.
    await query(req, sql`set transaction isolation level repeatable read`)
    return {
      practice: await isOnTrial(req),
      shop: await req.payload.findGlobal({ slug: 'shop', req }),
      purchases: await readPurchases(req, period),
      unpaid: await readUnpaid(req, end),
      credit: await readCreditFigures(req, period),
    }
  })
  const own = purchases.filter(({ paidOn }) => paidOn >= period.from)
  const earlier = purchases.filter(({ paidOn }) => paidOn < period.from)

  const rows = [
    ...(practice ? [[cell.heading(PRACTICE)]] : []),
    [cell.heading(`Compras del ${formatDay(period.from)} al ${formatDay(period.to)}`)],
    [cell.text([shop.legalName ?? shop.name, shop.taxId].filter(Boolean).join(' · '))],
    [],
    headings(HEADINGS),
    ...own.map(purchaseRow),
    [],
    ...totalRows(own),
    ...(earlier.length > 0
      ? section('Pagos de fechas anteriores anulados o corregidos en este periodo', [
          headings(HEADINGS),
          ...earlier.map(purchaseRow),
        ])
      : []),
    ...section(`Pendiente de pago a ${formatDay(end)}`, [
      headings(UNPAID_HEADINGS),
      ...unpaid.map(unpaidRow),
      totalRow(cell.heading('Total pendiente'), unpaid),
    ]),
    ...(credit ? section('Vales de la tienda', creditRows(credit, end)) : []),
  ]
  return { name: 'Compras', rows }
}

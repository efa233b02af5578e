import { stringify } from 'csv-stringify/sync'

import { formatDay } from '@/domain/days'
import { formatAmount, formatFraction } from '@/domain/money'

import type { Cell, Spreadsheet } from './cells'
import { guardFormula } from './formula-guard'
import type { LongSpreadsheet } from './long-spreadsheet'

function field(cell: Cell): string {
  switch (cell?.type) {
    case undefined:
      return ''
    case 'text':
    case 'heading':
      return guardFormula(cell.value)
    case 'day':
      return formatDay(cell.value)
    case 'integer':
      return String(cell.value)
    case 'cents':
      return formatAmount(cell.value).replaceAll('.', '')
    case 'percentage':
      return formatFraction(cell.value)
  }
}

/** As Spanish Excel opens it on a double click: a BOM, semicolons, decimal commas and day-first dates. */
function lines(rows: Cell[][], bom: boolean): Buffer {
  const records = rows.map((row) => row.map(field))
  return Buffer.from(
    stringify(records, { bom, delimiter: ';', record_delimiter: 'windows', quoted_match: /[\r\n\t]/ }),
  )
}

export function writeCsv({ rows }: Spreadsheet): Buffer {
  return lines(rows, true)
}

export async function* streamCsv({ columns, pages }: LongSpreadsheet): AsyncIterable<Uint8Array> {
  yield lines([columns.map(({ title }) => ({ type: 'heading', value: title }))], true)
  for await (const rows of pages) yield lines(rows, false)
}

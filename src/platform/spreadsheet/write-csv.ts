import { stringify } from 'csv-stringify/sync'

import { formatDay } from '@/domain/days'
import { formatAmount, formatFraction } from '@/domain/money'

import type { Cell, Spreadsheet } from './cells'
import { guardFormula } from './formula-guard'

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
export function writeCsv({ rows }: Spreadsheet): Buffer {
  const records = rows.map((row) => row.map(field))
  return Buffer.from(
    stringify(records, { bom: true, delimiter: ';', record_delimiter: 'windows', quoted_match: /[\r\n\t]/ }),
  )
}

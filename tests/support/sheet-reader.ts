// Reads a file against a column of each type.
import { codeRules } from '@/domain/code'
import { typedText } from '@/domain/schemas'
import { clientCode, phone, postcode } from '@/features/spreadsheets/use-cases/clients/identifiers'
import { euros, pastDay, percentage, text, whole, yesNo } from '@/platform/spreadsheet/read/column-types'
import { recordReader } from '@/platform/spreadsheet/read/read-records'
import { readTable } from '@/platform/spreadsheet/read/read-table'

export const COLUMNS = {
  name: { title: 'Nombre', required: true, type: text(typedText(40)) },
  amount: { title: 'Total con IVA', names: ['tot_con_iva'], type: euros },
  count: { title: 'Prendas', type: whole(0, 9_999) },
  share: { title: 'Parte', type: percentage(codeRules.costBp) },
  day: { title: 'Día', type: pastDay },
  paid: { title: 'Pagada', type: yesNo },
  code: { title: 'Código', type: clientCode },
  postcode: { title: 'Código postal', type: postcode },
  phone: { title: 'Teléfono', type: phone },
}

export async function read(file) {
  const table = await readTable(Buffer.from(await file), COLUMNS)
  const reader = recordReader(table, COLUMNS, '2026-06-15')
  const rows = table.rows.map(reader.read)
  const problems = rows.flatMap((row) => row.problems)
  return {
    values: rows.map((row) => row.values),
    problems,
    notes: [...reader.notes],
    ignored: table.ignoredColumns,
  }
}

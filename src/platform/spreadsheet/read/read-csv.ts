import { CsvError, parse } from 'csv-parse/sync'

import { Refusal } from '@/domain/refusal'

import { unguardFormula } from '../formula-guard'
import { type Grid, type GridRow, saysSomething } from './grid'
import { FILE_LIMITS, fileRefusal } from './limits'

const DELIMITERS = [';', ',', '\t', '|']
const SAMPLE_LENGTH = 32_000
const OPTIONS = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  trim: true,
}

/** Excel writes a row of separators for every row that was ever formatted, up to a million. */
function withoutEmptyEnd(text: string): string {
  let end = text.length
  while (end > 0 && ' \t\r\n;,\0\x1a'.includes(text.charAt(end - 1))) end -= 1
  return text.slice(0, end) + (/^.*/.exec(text.slice(end))?.[0] ?? '').replace('\x1a', '')
}

/** `="01001"` is how other programs make Excel keep a zero. */
function plain(field: string): string {
  return /^="(\d+)"$/.exec(field)?.[1] ?? unguardFormula(field)
}

function parseRows(text: string, delimiter: string): GridRow[] {
  const rows: GridRow[] = []
  let row = 0
  const collect = (fields: string[]): null => {
    row += 1
    if (fields.length > FILE_LIMITS.lastColumn) throw fileRefusal('too_sparse')
    if (saysSomething(fields)) rows.push({ row, cells: fields.map(plain) })
    if (rows.length > FILE_LIMITS.rows + FILE_LIMITS.headerDepth || row > FILE_LIMITS.lastRow)
      throw fileRefusal('too_many_rows')
    return null
  }
  try {
    parse(text, { ...OPTIONS, delimiter, on_record: collect })
    return rows
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new Refusal(
      'unclosed_quote',
      `Fila ${String(row + 1)}: hay unas comillas (") que no se cierran donde acaba su celda. Quítalas o ciérralas`,
    )
  }
}

/** The delimiter is the one under which `score` likes a line best: counting them fails on decimal commas. */
export function readCsv(whole: string, score: (cells: string[]) => number): Grid {
  const text = withoutEmptyEnd(whole)
  const lines = text.slice(0, SAMPLE_LENGTH).split(/[\r\n]+/)
  const scores = DELIMITERS.map((delimiter) => Math.max(...lines.map((line) => score(line.split(delimiter)))))
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ';'
  return { delimiter, rows: parseRows(text, delimiter) }
}

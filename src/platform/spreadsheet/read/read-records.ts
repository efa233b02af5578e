import { colToLetter } from 'hucre'
import { ZodError } from 'zod'

import type { Day } from '@/domain/days'
import { isRefusal } from '@/domain/refusal'
import { visible } from '@/domain/text'

import { type ColumnType, tidyLine } from './column-types'
import { isGarbled } from './garbled'
import type { GridRow, Raw } from './grid'
import type { Heading } from './headers'
import { GARBLED } from './limits'
import { decimalMarkOf, unreadable } from './numbers'
import type { Table } from './read-table'

export interface Column<Value> extends Heading {
  type: ColumnType<Value>
  /** What makes a row one record, so it cannot be merged down several. */
  identifies?: boolean
}

export type Columns<Fields> = { [Field in keyof Fields]-?: Column<NonNullable<Fields[Field]>> }

export interface Problem {
  row: number
  column: string
  /** What the cell holds. */
  value?: string
  cause: string
}

interface ReadRow<Fields> {
  /** Without those of its empty cells. */
  values: Fields
  problems: Problem[]
  warnings?: string[]
}

export interface RecordReader<Fields> {
  read: (row: GridRow) => ReadRow<Fields>
  textIn: (row: GridRow, field: string) => string
  notes: Set<string>
}

const NOTHING = /^(?:[-–—]+(?:\s*€)?|n\/[ad])$/i
const SHEET_ERROR = /^#(?:#{2,}|N\/[AD]|[¡¿]?[A-ZÚ/0]+[!?])$/
const MERGED = 'La celda está combinada con la de arriba: sepáralas y escribe lo que corresponde a cada fila'
const SHORT = 'La fila tiene menos celdas que encabezados: comprueba que cada dato esté en su columna'
const SHOWN_LENGTH = 60
const MAX_CELL_LENGTH = 20_000

function isEmpty(value: Raw, { type, required }: Column<unknown>): boolean {
  if (value === '' || (!(type.prose && required) && NOTHING.test(String(value)))) return true
  // How a database's export spells nothing.
  return !required && (value === 'NULL' || value === 'null')
}

function causeOf(error: unknown): string {
  if (error instanceof ZodError) return error.issues[0]?.message ?? 'No es válido'
  if (isRefusal(error)) return error.message
  throw error
}

function shown(value: Raw): string {
  const line = tidyLine(String(value).slice(0, 4 * SHOWN_LENGTH))
  return line.length > SHOWN_LENGTH ? `${line.slice(0, SHOWN_LENGTH)}…` : line
}

const SPLIT = 'La fila tiene más celdas que encabezados. Si un valor lleva el separador, ponlo entre comillas'

/** A separator inside a value that has no quotes pushes the rest of its row to the right, even if that is empty. */
function overflowCheck({ headers, rows, delimiter }: Table, amounts: number[]): (row: GridRow) => Problem[] {
  const width = headers.length
  // Some programs end every row with a separator.
  const padded = delimiter ? Math.max(width, Math.min(...rows.map(({ cells }) => cells.length))) : Infinity
  return ({ row, cells }) => {
    if (cells.length <= width) return []
    const joined = (at: number): string => cells.slice(at, at + 2).join(',')
    const split = amounts.find((at) => delimiter === ',' && /^\d+(?:\.\d{3})*,\d\d?\s*€?$/.test(joined(at)))
    if (split !== undefined)
      return [{ row, column: headers[split] ?? '', value: shown(joined(split)), cause: SPLIT }]

    const filled = cells.findIndex((value, index) => index >= width && value !== '')
    if (filled < 0 && cells.length <= padded) return []
    const extra = Math.max(filled, width)
    return [{ row, column: colToLetter(extra), value: shown(cells[extra] ?? ''), cause: SPLIT }]
  }
}

const SWALLOWED =
  'La celda contiene otras filas, por unas comillas (") sueltas. Quítalas, o escribe el dato que repiten'

/** A quote that opens a cell, such as a ditto mark, takes in everything up to the next quote. */
function swallowedRows({ headers, delimiter = ';' }: Table, { row, cells }: GridRow): Problem[] {
  const at = cells.findIndex((value) => /[\r\n]/.test(String(value)) && String(value).includes(delimiter))
  if (at < 0) return []
  const lines = Array.from(headers, (_, index) => cells[index] ?? '')
    .join(delimiter)
    .split(/[\r\n]/)
  const rows = lines.filter((line) => line.split(delimiter).length >= Math.max(headers.length, 2))
  if (rows.length < 2) return []
  return [{ row, column: headers[at] || colToLetter(at), value: shown(cells[at] ?? ''), cause: SWALLOWED }]
}

export function recordReader<Fields>(
  table: Table,
  columns: Columns<Fields>,
  today: Day,
): RecordReader<Fields> {
  const notes = new Set(table.notes)
  const present = Object.entries<Column<unknown>>(columns).flatMap(([field, column]) => {
    const index = table.places.get(field)
    if (index === undefined) return []
    const at = ({ cells }: GridRow): Raw => {
      const value = cells[index] ?? ''
      return typeof value === 'string' ? visible(value).replaceAll('\0', '').trim() : value
    }
    const values = table.rows.map(at).filter((value) => !isEmpty(value, column))
    return [{ ...column, field, index, at, values, header: shown(table.headers[index] ?? '') }]
  })
  const decimalMark = decimalMarkOf(present.flatMap(({ type, values }) => (type.decimal ? values : [])))
  const readers = present.map((column) => ({
    ...column,
    readCell: column.type.reader({ ...column, decimalMark, today, note: (text) => notes.add(text) }),
  }))
  const overflow = overflowCheck(
    table,
    present.flatMap(({ type, index }) => (type.decimal ? [index] : [])),
  )

  const lastNamed = table.headers.findLastIndex(Boolean)

  function read(row: GridRow): ReadRow<Fields> {
    const values: Record<string, unknown> = {}
    const problems = [...swallowedRows(table, row), ...overflow(row)].slice(0, 1)
    for (const column of problems.length > 0 ? [] : readers) {
      const { field, header, required, identifies, type, index, at, readCell } = column
      const value = at(row)
      try {
        if (String(value).length > MAX_CELL_LENGTH) throw unreadable('El texto es demasiado largo')
        if (SHEET_ERROR.test(String(value))) throw unreadable('La celda tiene un error de la hoja de cálculo')
        if (isGarbled(String(row.cells[index]), type.multiline)) throw unreadable(GARBLED)
        if ((type.quantity ?? identifies) && value !== '' && row.merged?.includes(index))
          throw unreadable(MERGED)
        if (!isEmpty(value, column)) values[field] = readCell(value)
        else if (required) throw unreadable('Este dato es obligatorio')
      } catch (error) {
        problems.push({ row: row.row, column: header, value: shown(value), cause: causeOf(error) })
      }
    }
    return { values: values as Fields, problems, ...(row.cells.length <= lastNamed && { warnings: [SHORT] }) }
  }
  return { read, textIn: ({ cells }, field) => shown(cells[table.places.get(field) ?? -1] ?? ''), notes }
}

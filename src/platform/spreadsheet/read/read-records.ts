import { ZodError } from 'zod'

import type { Day } from '@/domain/days'
import { isRefusal } from '@/domain/refusal'

import { type ColumnType, tidyLine } from './column-types'
import type { GridRow, Raw } from './grid'
import { columnLetter, type Heading } from './headers'
import { decimalMarkOf, unreadable } from './numbers'
import type { Table } from './read-table'

export interface Column<Value> extends Heading {
  type: ColumnType<Value>
}

export type Columns<Fields> = { [Field in keyof Fields]-?: Column<NonNullable<Fields[Field]>> }

export interface Problem {
  row: number
  column: string
  /** What the cell holds. */
  value?: string
  cause: string
}

export interface RecordReader<Fields> {
  /** A row's values, without those of its empty cells, and whatever is wrong with it. */
  read: (row: GridRow) => { values: Fields; problems: Problem[] }
  notes: Set<string>
}

const NOTHING = /^(?:[-–—]+(?:\s*€)?|n\/[ad])$/i
const SHEET_ERROR = /^#(?:#{2,}|N\/[AD]|[¡¿]?[A-ZÚ/0]+[!?])$/
const SHOWN_LENGTH = 60
const MAX_CELL_LENGTH = 20_000

function isEmpty(value: Raw, { type, required }: Column<unknown>): boolean {
  if (value === '' || (!type.prose && NOTHING.test(String(value)))) return true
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

/** A separator inside a value that has no quotes pushes the rest of its row to the right. */
function overflow({ row, cells }: GridRow, width: number): Problem[] {
  const extra = cells.findIndex((value, index) => index >= width && value !== '')
  if (extra < 0) return []
  const cause =
    'La fila tiene más celdas que encabezados. Si un valor lleva el separador, ponlo entre comillas'
  return [{ row, column: columnLetter(extra), value: shown(cells[extra] ?? ''), cause }]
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
      return typeof value === 'string' ? value.replaceAll('\0', '').trim() : value
    }
    const values = table.rows.map(at).filter((value) => !isEmpty(value, column))
    return [{ ...column, field, at, values, header: shown(table.headers[index] ?? '') }]
  })
  const decimalMark = decimalMarkOf(present.flatMap(({ type, values }) => (type.decimal ? values : [])))
  const readers = present.map((column) => ({
    ...column,
    readCell: column.type.reader({ ...column, decimalMark, today, note: (text) => notes.add(text) }),
  }))

  function read(row: GridRow): { values: Fields; problems: Problem[] } {
    const values: Record<string, unknown> = {}
    const problems = overflow(row, table.headers.length)
    for (const column of problems.length > 0 ? [] : readers) {
      const { field, header, required, at, readCell } = column
      const value = at(row)
      try {
        if (String(value).length > MAX_CELL_LENGTH) throw unreadable('El texto es demasiado largo')
        if (SHEET_ERROR.test(String(value))) throw unreadable('La celda tiene un error de la hoja de cálculo')
        if (!isEmpty(value, column)) values[field] = readCell(value)
        else if (required) throw unreadable('Este dato es obligatorio')
      } catch (error) {
        problems.push({ row: row.row, column: header, value: shown(value), cause: causeOf(error) })
      }
    }
    return { values: values as Fields, problems }
  }
  return { read, notes }
}

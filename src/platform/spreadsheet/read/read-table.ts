import { Refusal } from '@/domain/refusal'

import { footersOf } from './footers'
import type { Grid, GridRow, Raw } from './grid'
import { columnLetter, headerMatcher, type Heading, type Places } from './headers'
import { FILE_LIMITS, fileRefusal } from './limits'
import { readCsv } from './read-csv'
import { readXlsx } from './read-xlsx'

export interface Table {
  headers: string[]
  /** Of a CSV file. */
  delimiter?: string
  /** The column of each field that the file has. */
  places: Map<string, number>
  rows: GridRow[]
  ignoredColumns: string[]
  /** What was decided for the person, who should know. */
  notes: string[]
}

const quoted = (names: string[]): string => names.map((name) => `«${name}»`).join(', ')

/** By content: a file's name often lies. */
async function readGrids(bytes: Buffer, score: (cells: Raw[]) => number): Promise<Grid[]> {
  if (bytes.length > FILE_LIMITS.bytes) throw fileRefusal('too_large')
  const signature = bytes.toString('hex', 0, 4)
  if (signature === 'd0cf11e0') throw fileRefusal('old_workbook')
  const grids = signature === '504b0304' ? await readXlsx(bytes) : [readCsv(bytes, score)]
  return grids.filter(({ rows }) => rows.length > 0)
}

function requireColumns(headings: Record<string, Heading>, { row, cells }: GridRow, places: Places): void {
  const missing = Object.entries(headings)
    .filter(([field, { required }]) => required && !places.has(field))
    .map(([, { title }]) => title)
  if (missing.length > 0) {
    const lacks = missing.length === 1 ? 'Falta la columna' : 'Faltan las columnas'
    const found = quoted(
      cells
        .filter(Boolean)
        .slice(0, 20)
        .map((cell) => String(cell).slice(0, 40)),
    )
    throw new Refusal(
      'missing_column',
      `${lacks} ${quoted(missing)}. Lo más parecido a unos encabezados es la fila ${String(row)}: ${found}`,
    )
  }
  for (const [first = 0, second] of places.values()) {
    if (second === undefined) continue
    throw new Refusal(
      'repeated_column',
      `Fila ${String(row)}: las columnas ${columnLetter(first)} y ${columnLetter(second)} se llaman «${String(cells[first])}». Deja solo una`,
    )
  }
}

function footerNote(footers: Set<GridRow>): string {
  const numbers = [...footers].map(({ row }) => row).sort((a, b) => a - b)
  const listed = numbers.slice(0, 20).join(', ') + (numbers.length > 20 ? '…' : '')
  return numbers.length === 1
    ? `La fila ${listed} es de totales o un pie de tabla, y no se importa.`
    : `Las filas ${listed} son de totales o un pie de tabla, y no se importan.`
}

/** Finds the table in a CSV or XLSX file: its sheet, its row of headers, and the rows under it. */
export async function readTable(bytes: Buffer, headings: Record<string, Heading>): Promise<Table> {
  const match = headerMatcher(headings)
  const grids = await readGrids(bytes, (cells) => match(cells).size)
  const [best] = grids
    .flatMap((grid) =>
      grid.rows
        .slice(0, FILE_LIMITS.headerDepth)
        .map((header) => ({ grid, header, places: match(header.cells) })),
    )
    .sort((a, b) => b.places.size - a.places.size)
  if (!best) throw fileRefusal('empty')
  const { grid, header, places } = best
  requireColumns(headings, header, places)

  const notes: string[] = []
  const others = grids.filter((other) => other !== grid).map(({ name = '' }) => name)
  if (others.length > 0) notes.push(`Solo se lee la hoja «${grid.name ?? ''}», y no ${quoted(others)}.`)

  // Pasting two exports together repeats the headers.
  const repeatsHeaders = ({ cells }: GridRow): boolean => header.cells.every((cell, at) => cell === cells[at])
  const below = grid.rows.filter((each) => each.row > header.row && !repeatsHeaders(each))
  const used = new Set([...places.values()].flat())
  const isAside = ({ cells }: GridRow): boolean =>
    cells.every((cell, at) => cell === '' || (at < header.cells.length && !used.has(at)))
  const aside = below.find(isAside)
  if (aside)
    notes.push(
      `Se saltan las filas que solo tienen algo en columnas ignoradas, como la ${String(aside.row)}.`,
    )

  const body = below.filter((each) => !isAside(each))
  const footers = footersOf(body)
  if (footers.size > 0) notes.push(footerNote(footers))
  const rows = body.filter((each) => !footers.has(each))
  if (rows.length > FILE_LIMITS.rows) throw fileRefusal('too_many_rows')

  const headers = header.cells.map((cell) => String(cell).trim().slice(0, 80))
  const filled = new Set<number>()
  for (const { cells } of below) cells.forEach((cell, index) => cell !== '' && filled.add(index))
  const ignoredColumns = headers.flatMap((name, index) =>
    used.has(index) || !(name || filled.has(index))
      ? []
      : [name || `${columnLetter(index)} (sin encabezado)`],
  )
  const firsts = new Map([...places].map(([field, [index = 0]]) => [field, index]))
  return { headers, delimiter: grid.delimiter, places: firsts, rows, ignoredColumns, notes }
}

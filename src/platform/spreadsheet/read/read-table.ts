import { colToLetter } from 'hucre'
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

import { Refusal } from '@/domain/refusal'

import { footersOf } from './footers'
import { isGarbled } from './garbled'
import type { Grid, GridRow, Raw } from './grid'
import { headerMatcher, type Heading, type Places } from './headers'
import { FILE_LIMITS, fileRefusal } from './limits'
import { readCsv } from './read-csv'
import { readWorkbook } from './read-workbook'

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

const ENCODINGS = ['utf-8', 'windows-1252', 'utf-16', 'utf-16le', 'utf-16be']

const quoted = (names: string[]): string => names.map((name) => `«${name}»`).join(', ')
const namesOf = (grids: Grid[]): string => quoted(grids.map(({ name = '' }) => name))

/** By content: a file's name often lies. */
async function readGrids(bytes: Buffer, score: (cells: Raw[]) => number): Promise<Grid[]> {
  if (bytes.length > FILE_LIMITS.bytes) throw fileRefusal('too_large')
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: FILE_LIMITS.bytes })
  return encoding ? [readCsv(iconv.decode(bytes, encoding), score)] : readWorkbook(bytes)
}

function missingIn(headings: Record<string, Heading>, places: Places): string[] {
  return Object.entries(headings).flatMap(([field, { title, required }]) =>
    required && !places.has(field) ? [title] : [],
  )
}

function requireColumns(
  headings: Record<string, Heading>,
  { row, cells }: GridRow,
  places: Places,
  notes: string[],
): void {
  const missing = missingIn(headings, places)
  if (missing.length > 0) {
    const lacks = missing.length === 1 ? 'Falta la columna' : 'Faltan las columnas'
    const shown = cells.filter(Boolean).slice(0, 20)
    const found = quoted(shown.map((cell) => String(cell).slice(0, 40)))
    throw new Refusal(
      'missing_column',
      `${lacks} ${quoted(missing)}. Lo más parecido a unos encabezados es la fila ${String(row)}: ${[found, ...notes].join('. ')}`,
    )
  }
  for (const [first = 0, second] of places.values()) {
    if (second === undefined) continue
    throw new Refusal(
      'repeated_column',
      `Fila ${String(row)}: las columnas ${colToLetter(first)} y ${colToLetter(second)} se llaman «${String(cells[first])}». Deja solo una`,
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

/** Finds the table in a file: its sheet, its row of headers, and the rows under it. */
export async function readTable(bytes: Buffer, headings: Record<string, Heading>): Promise<Table> {
  const match = headerMatcher(headings)
  const all = await readGrids(bytes, (cells) => match(cells).size)
  const grids = all.filter(({ hidden, rows }) => !hidden && rows.length > 0)
  const candidates = grids
    .flatMap((grid) =>
      grid.rows
        .slice(0, FILE_LIMITS.headerDepth)
        .map((header) => ({ grid, header, places: match(header.cells) })),
    )
    .sort((a, b) => b.places.size - a.places.size)
  if (!candidates[0]) throw fileRefusal('empty')
  const { grid, header, places } = candidates[0]
  if (header.cells.some((cell) => isGarbled(String(cell)))) throw fileRefusal('garbled')

  const hidden = all.filter((other) => other.hidden)
  const notes = hidden.length > 0 ? [`No se leen las hojas ocultas: ${namesOf(hidden)}.`] : []
  requireColumns(headings, header, places, notes)
  const rival = candidates.find(
    (other) => other.grid !== grid && missingIn(headings, other.places).length === 0,
  )
  if (rival && grid.hidden === undefined)
    throw new Refusal(
      'which_sheet',
      `Sirven dos hojas (${namesOf([grid, rival.grid])}), y en un XLS u ODS no se sabe si una está oculta. Deja solo una, o guárdalo como XLSX`,
    )
  const others = grids.filter((other) => other !== grid)
  if (others.length > 0) notes.push(`Solo se lee la hoja ${namesOf([grid])}, y no ${namesOf(others)}.`)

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
    used.has(index) || !(name || filled.has(index)) ? [] : [name || `${colToLetter(index)} (sin encabezado)`],
  )
  const firsts = new Map([...places].map(([field, [index = 0]]) => [field, index]))
  return { headers, delimiter: grid.delimiter, places: firsts, rows, ignoredColumns, notes }
}

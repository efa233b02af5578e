import { Readable } from 'node:stream'
import type { ReadableStream } from 'node:stream/web'

import { type CellValue, writeXlsxStream } from 'hucre'
import writeExcelFile, { type Cell as WorkbookCell } from 'write-excel-file/node'

import { WHOLE_BP } from '@/domain/money'

import { type Cell, cell as cellOf, type Spreadsheet } from './cells'
import type { LongSpreadsheet } from './long-spreadsheet'

const WIDTH = { least: 12, most: 48 }
const FORMATS = {
  text: '@',
  heading: '@',
  day: 'dd/mm/yyyy',
  integer: '0',
  cents: '#,##0.00',
  percentage: '0.00%',
}

/** In a workbook `_x0041_` spells "A", unless its own underscore is spelled that way. */
function literal(text: string): string {
  // The library files strings in a plain object, where it would find "constructor" already there.
  if (text in {}) return `_x00${text.charCodeAt(0).toString(16).toUpperCase()}_${text.slice(1)}`
  return text.replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_')
}

function workbookCell(cell: Cell): (WorkbookCell & { value: CellValue }) | null {
  switch (cell?.type) {
    case undefined:
      return null
    case 'text':
      // The text format keeps it text when someone edits the cell.
      return { type: String, value: literal(cell.value), format: FORMATS.text }
    case 'heading':
      return { type: String, value: literal(cell.value), fontWeight: 'bold' }
    case 'day':
      return { type: Date, value: new Date(`${cell.value}T00:00:00Z`), format: FORMATS.day }
    case 'integer':
      return { type: Number, value: cell.value }
    case 'cents':
      return { type: Number, value: cell.value / 100, format: FORMATS.cents }
    case 'percentage':
      return { type: Number, value: cell.value / WHOLE_BP, format: FORMATS.percentage }
  }
}

function columnWidths(rows: Cell[][]): { width: number }[] {
  const widths: number[] = []
  for (const row of rows) {
    row.forEach((cell, column) => {
      // A title, alone in its row, spills over the empty cells beside it.
      const length = row.length > 1 ? String(cell?.value ?? '').length + 2 : 0
      widths[column] = Math.max(widths[column] ?? WIDTH.least, Math.min(length, WIDTH.most))
    })
  }
  return widths.map((width) => ({ width }))
}

/** A tab for each. */
export function writeXlsx(...spreadsheets: Spreadsheet[]): Promise<Buffer> {
  const tabs = spreadsheets.map(({ name, rows }) => ({
    sheet: name,
    columns: columnWidths(rows),
    data: rows.map((row) => row.map(workbookCell)),
  }))
  return writeExcelFile(tabs).toBuffer()
}

/** With the other library, which can style only whole columns but keeps no row once it is written. */
export async function* streamXlsx({ name, columns, pages }: LongSpreadsheet): AsyncIterable<Uint8Array> {
  // Widths go before any row, so they are those of the first page.
  const first = await pages.next()
  const sample = first.done ? [] : first.value
  const widths = columnWidths([columns.map(({ title }) => cellOf.heading(title)), ...sample])

  const valuesOf = (row: Cell[]): CellValue[] => row.map((cell) => workbookCell(cell)?.value ?? null)
  async function* rows(): AsyncIterable<CellValue[]> {
    yield* sample.map(valuesOf)
    for await (const page of pages) yield* page.map(valuesOf)
  }
  const styled = columns.map(({ title, type }, nth) => ({
    header: title,
    numFmt: FORMATS[type],
    ...widths[nth],
  }))
  const stream = writeXlsxStream(rows(), { name, columns: styled, freezePane: { rows: 1 } })
  yield* Readable.fromWeb(stream as ReadableStream<Uint8Array>)
}

import type { PayloadRequest } from 'payload'

import { type Cell, cell, type Spreadsheet } from '@/platform/spreadsheet/cells'
import { type LongSpreadsheet, spreadsheetOfRows } from '@/platform/spreadsheet/long-spreadsheet'

import { type ExportKind, KIND_NAMES, type ShortKind } from '../kinds'
import { garmentSpreadsheet } from './garments'
import { type AnyFields, EXPORTERS } from './registry'

function columnsOf(kind: ShortKind): { title: string; cellOf: (record: AnyFields) => Cell }[] {
  return Object.entries(EXPORTERS[kind].columns)
    .filter(([, { readOnly }]) => !readOnly)
    .map(([field, { title, type }]) => ({
      title,
      cellOf(record) {
        const value = record[field] ?? null
        return value === null ? null : type.write(value)
      },
    }))
}

/** The headers alone: a row of examples would end up imported. */
export function templateOf(kind: ShortKind): Spreadsheet {
  return { name: KIND_NAMES[kind].title, rows: [columnsOf(kind).map(({ title }) => cell.heading(title))] }
}

export async function exportSpreadsheet(req: PayloadRequest, kind: ExportKind): Promise<LongSpreadsheet> {
  if (kind === 'garments') return garmentSpreadsheet(req)
  const records = await EXPORTERS[kind].list(req)
  const columns = columnsOf(kind)
  // A column is formatted as its first value is.
  const headings = columns.map(({ title, cellOf }) => ({
    title,
    type: cellOf(records.find(cellOf) ?? {})?.type ?? 'text',
  }))
  return spreadsheetOfRows(KIND_NAMES[kind].title, headings, [records], (record) =>
    columns.map(({ cellOf }) => cellOf(record)),
  )
}

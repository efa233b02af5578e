import type { PayloadRequest } from 'payload'

import { cell, type Spreadsheet } from '@/platform/spreadsheet/cells'

import { type ExportKind, KIND_NAMES } from '../kinds'
import { type AnyFields, EXPORTERS } from './registry'

function sheetOf(kind: ExportKind, records: AnyFields[]): Spreadsheet {
  const columns = Object.entries(EXPORTERS[kind].columns).filter(([, { readOnly }]) => !readOnly)
  const rows = records.map((record) =>
    columns.map(([field, { type }]) => {
      const value = record[field] ?? null
      return value === null ? null : type.write(value)
    }),
  )
  return {
    name: KIND_NAMES[kind].title,
    rows: [columns.map(([, { title }]) => cell.heading(title)), ...rows],
  }
}

/** The headers alone: a row of examples would end up imported. */
export function templateOf(kind: ExportKind): Spreadsheet {
  return sheetOf(kind, [])
}

export async function exportRecords(req: PayloadRequest, kind: ExportKind): Promise<Spreadsheet> {
  return sheetOf(kind, await EXPORTERS[kind].list(req))
}

import type { PayloadRequest } from 'payload'

import { cell, type Spreadsheet } from '@/platform/spreadsheet/cells'
import type { LongSpreadsheet } from '@/platform/spreadsheet/long-spreadsheet'

import { type ExportKind, KIND_NAMES, type ShortKind } from '../kinds'
import { garmentSpreadsheet } from './garments'
import { type AnyFields, EXPORTERS } from './registry'

function spreadsheetOf(kind: ShortKind, records: AnyFields[]): Spreadsheet {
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
export function templateOf(kind: ShortKind): Spreadsheet {
  return spreadsheetOf(kind, [])
}

export async function exportRecords(req: PayloadRequest, kind: ShortKind): Promise<Spreadsheet> {
  return spreadsheetOf(kind, await EXPORTERS[kind].list(req))
}

export async function exportSpreadsheet(
  req: PayloadRequest,
  kind: ExportKind,
): Promise<Spreadsheet | LongSpreadsheet> {
  return kind === 'garments' ? garmentSpreadsheet(req) : exportRecords(req, kind)
}

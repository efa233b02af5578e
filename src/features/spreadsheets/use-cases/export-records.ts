import type { PayloadRequest } from 'payload'

import { cell, type Spreadsheet } from '@/platform/spreadsheet/cells'
import type { LongSheet } from '@/platform/spreadsheet/long-sheet'

import { type ExportKind, KIND_NAMES, type ShortKind } from '../kinds'
import { garmentSheet } from './garments'
import { type AnyFields, EXPORTERS } from './registry'

function sheetOf(kind: ShortKind, records: AnyFields[]): Spreadsheet {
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
  return sheetOf(kind, [])
}

export async function exportRecords(req: PayloadRequest, kind: ShortKind): Promise<Spreadsheet> {
  return sheetOf(kind, await EXPORTERS[kind].list(req))
}

export async function exportSheet(req: PayloadRequest, kind: ExportKind): Promise<Spreadsheet | LongSheet> {
  return kind === 'garments' ? garmentSheet(req) : exportRecords(req, kind)
}

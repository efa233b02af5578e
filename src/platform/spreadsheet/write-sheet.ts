import { fileResponse } from '../requests/download'
import type { Sheet } from './cells'
import { writeCsv } from './write-csv'
import { writeXlsx } from './write-xlsx'

export const SHEET_FORMATS = ['xlsx', 'csv'] as const
export type SheetFormat = (typeof SHEET_FORMATS)[number]

const CONTENT_TYPES: Record<SheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

export async function writeSheet(sheet: Sheet, format: SheetFormat): Promise<Buffer> {
  return format === 'csv' ? writeCsv(sheet) : writeXlsx(sheet)
}

/** Saves as `name.csv` or `name.xlsx`. */
export async function sheetDownload(sheet: Sheet, format: SheetFormat, name: string): Promise<Response> {
  const file = `${name.replace(/[^\w.-]+/g, '-')}.${format}`
  return fileResponse(await writeSheet(sheet, format), CONTENT_TYPES[format], file)
}

import { fileResponse } from '../requests/download'
import type { Spreadsheet } from './cells'
import { writeCsv } from './write-csv'
import { writeXlsx } from './write-xlsx'

export const SHEET_FORMATS = ['xlsx', 'csv'] as const
export type SpreadsheetFormat = (typeof SHEET_FORMATS)[number]

const CONTENT_TYPES: Record<SpreadsheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.spreadsheet',
}

export async function writeSpreadsheet(spreadsheet: Spreadsheet, format: SpreadsheetFormat): Promise<Buffer> {
  return format === 'csv' ? writeCsv(spreadsheet) : writeXlsx(spreadsheet)
}

/** Saves as `name.csv` or `name.xlsx`. */
export async function sheetDownload(
  spreadsheet: Spreadsheet,
  format: SpreadsheetFormat,
  name: string,
): Promise<Response> {
  const file = `${name.replace(/[^\w.-]+/g, '-')}.${format}`
  return fileResponse(await writeSpreadsheet(spreadsheet, format), CONTENT_TYPES[format], file)
}

import { type FileContent, fileResponse } from '../requests/download'
import type { Spreadsheet } from './cells'
import type { LongSpreadsheet } from './long-spreadsheet'
import { streamCsv, writeCsv } from './write-csv'
import { streamXlsx, writeXlsx } from './write-xlsx'

export const SPREADSHEET_FORMATS = ['xlsx', 'csv'] as const
export type SpreadsheetFormat = (typeof SPREADSHEET_FORMATS)[number]

const CONTENT_TYPES: Record<SpreadsheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.spreadsheet',
}

export async function writeSpreadsheet(spreadsheet: Spreadsheet, format: SpreadsheetFormat): Promise<Buffer> {
  return format === 'csv' ? writeCsv(spreadsheet) : writeXlsx(spreadsheet)
}

export async function contentOf(
  sheet: Spreadsheet | LongSpreadsheet,
  format: SpreadsheetFormat,
): Promise<FileContent> {
  if ('rows' in sheet) return writeSpreadsheet(sheet, format)
  return format === 'csv' ? streamCsv(sheet) : streamXlsx(sheet)
}

function download(content: FileContent, format: SpreadsheetFormat, name: string): Response {
  return fileResponse(content, CONTENT_TYPES[format], `${name.replace(/[^\w.-]+/g, '-')}.${format}`)
}

/** Saves as `name.csv` or `name.xlsx`. */
export async function spreadsheetDownload(
  sheet: Spreadsheet | LongSpreadsheet,
  format: SpreadsheetFormat,
  name: string,
): Promise<Response> {
  return download(await contentOf(sheet, format), format, name)
}

export async function workbookDownload(tabs: Spreadsheet[], name: string): Promise<Response> {
  return download(await writeXlsx(...tabs), 'xlsx', name)
}

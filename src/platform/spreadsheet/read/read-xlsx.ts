import { buffer } from 'node:stream/consumers'

import readWorkbook from 'read-excel-file/node'
import yauzl from 'yauzl'
import yazl from 'yazl'

import { isRefusal } from '@/domain/refusal'

import { type Grid, type Raw, saysSomething } from './grid'
import { FILE_LIMITS, fileRefusal } from './limits'

const MAX_PARTS = 2_000

/** The XML in a workbook. yauzl stops at a part that unpacks to more than it declares. */
async function unpack(bytes: Buffer): Promise<Map<string, string>> {
  const zip = await yauzl.fromBufferPromise(bytes)
  if (zip.entryCount > MAX_PARTS) throw fileRefusal('too_large_unpacked')
  const entries: yauzl.Entry[] = []
  for await (const entry of zip.eachEntry()) if (/\.(xml|rels)$/.test(entry.fileName)) entries.push(entry)
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > FILE_LIMITS.unpackedBytes)
    throw fileRefusal('too_large_unpacked')

  const parts = new Map<string, string>()
  for (const entry of entries)
    parts.set(entry.fileName, (await buffer(await zip.openReadStreamPromise(entry))).toString())
  return parts
}

/**
 * Drops the cells and rows that hold only a format, and makes text of errors such as `#N/A`, which the
 * library would read as empty cells.
 */
function tidySheet(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?c\s[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '')
    .replace(/(<(?:\w+:)?c\s[^<>]*\bt=)"e"/g, '$1"str"')
}

/** The library fills the whole rectangle up to the farthest value, however few values there are. */
function rectangleOf(xml: string): number {
  const last = { row: 0, column: 0 }
  let rows = 0
  for (const [, address = ''] of xml.matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*?\br\s*=\s*["']([^"'<>]*)/g)) {
    const [, letters = '', digits] = /^([A-Z]*)(\d+)$/.exec(address) ?? []
    if (!digits) throw fileRefusal('broken_workbook')
    if (!letters) rows += 1
    const column = Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
    last.row = Math.max(last.row, Number(digits))
    last.column = Math.max(last.column, column)
  }
  if (rows > FILE_LIMITS.rows + FILE_LIMITS.headerDepth) throw fileRefusal('too_many_rows')
  if (last.row > FILE_LIMITS.lastRow || last.column > FILE_LIMITS.lastColumn) throw fileRefusal('too_sparse')
  return last.row * last.column
}

/** The library has no limits of its own, so it gets a new archive of nothing but what was measured. */
async function measured(bytes: Buffer): Promise<Buffer> {
  const zip = new yazl.ZipFile()
  let cells = 0
  for (const [name, part] of await unpack(bytes)) {
    const isSheet = /<(?:\w+:)?sheetData[\s>]/.test(part)
    const xml = isSheet ? tidySheet(part) : part
    if (isSheet) cells += rectangleOf(xml)
    if (cells > FILE_LIMITS.cells) throw fileRefusal('too_sparse')
    zip.addBuffer(Buffer.from(xml), name, { compress: false })
  }
  zip.end()
  return buffer(zip.outputStream)
}

function raw(value: unknown): Raw {
  if (typeof value === 'boolean') return value ? 'Sí' : 'No'
  // A workbook's dates have no time zone, and the library gives them as UTC.
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '#####' : value.toISOString().slice(0, 10)
  return typeof value === 'string' || typeof value === 'number' ? value : ''
}

export async function readXlsx(bytes: Buffer): Promise<Grid[]> {
  try {
    return (await readWorkbook(await measured(bytes))).map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, index) => ({ row: index + 1, cells: cells.map(raw) }))
        .filter(({ cells }) => saysSomething(cells)),
    }))
  } catch (error) {
    throw isRefusal(error) ? error : fileRefusal('broken_workbook')
  }
}

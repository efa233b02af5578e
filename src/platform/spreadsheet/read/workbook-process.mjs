// A workbook's bytes come in, and its grids or a refusal's code go out as JSON. It is a process of its own, which
// Node runs as it is, because a small file can ask the library for gigabytes.
import { buffer } from 'node:stream/consumers'

import { read, streamOdsRows, streamXlsxRows } from 'hucre'

const limits = JSON.parse(process.argv[2])
const bytes = await buffer(process.stdin)

// The heap's own limit does not count the buffers that a workbook is unpacked into.
setInterval(() => process.memoryUsage.rss() > limits.memoryBytes && process.exit(2), 20).unref()

/** The library stops at a tab that holds only a chart, and has no other way to tell of one. */
async function open(charts = []) {
  let isXlsx = false
  const wanted = ({ name, hidden }) => {
    isXlsx = hidden !== undefined
    return !charts.includes(name)
  }
  try {
    // It would fill an XLSX out to the last cell that was ever formatted, so those rows are streamed later.
    return { ...(await read(bytes, { sheets: wanted, maxRows: 1, range: 'A1' })), isXlsx }
  } catch (error) {
    const chart = /missing worksheet file for sheet "(.*)"/s.exec(error.message)?.[1]
    if (!chart) throw error
    return open([...charts, chart])
  }
}

function raw(value) {
  if (typeof value === 'boolean') return value ? 'Sí' : 'No'
  // A workbook's dates have no time zone, and the library gives them as UTC.
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#####'
  return typeof value === 'string' ? value.trim() : (value ?? '')
}

/** A cell merged down several rows speaks for each of them. */
function spread(rows, { startRow, endRow, startCol }) {
  const value = rows.get(startRow)?.cells[startCol] ?? ''
  for (let index = startRow + 1; index <= endRow; index++) {
    const below = rows.get(index)
    if (below?.cells[startCol] === undefined) continue
    below.cells[startCol] = value
    below.merged = [...(below.merged ?? []), startCol]
  }
}

/** `read` skips the rows of an ODS that are grouped or are print titles. The stream has them, but no merges. */
async function countOdsRows() {
  let count = 0
  for await (const { values } of streamOdsRows(bytes)) if (values.some((value) => raw(value) !== '')) count++
  return count
}

async function readGrids() {
  // Any other format makes it throw.
  const odsRows = await countOdsRows().catch(() => 0)
  const { sheets, isXlsx } = await open()
  const grids = []
  let area = 0
  for (const { name, merges = [], ...sheet } of sheets) {
    const hidden = isXlsx ? Boolean(sheet.hidden || sheet.veryHidden) : undefined
    const loaded = Array.from(sheet.rows, (values = [], index) => ({ index, values }))
    const rows = new Map()
    let [width, height] = [0, 0]
    for await (const { index, values } of isXlsx && !hidden
      ? streamXlsxRows(bytes, { sheet: name })
      : loaded) {
      const length = values.findLastIndex((value) => raw(value) !== '') + 1
      if (length === 0) continue
      rows.set(index, { row: index + 1, cells: values.slice(0, length).map(raw) })
      ;[width, height] = [Math.max(width, length), index + 1]
      if (rows.size > limits.rows + limits.headerDepth) return 'too_many_rows'
      if (height > limits.lastRow || area + width * height > limits.cells) return 'too_sparse'
    }
    area += width * height
    for (const { cells } of rows.values()) while (cells.length < width) cells.push('')
    for (const merge of merges) spread(rows, merge)
    grids.push({ name, hidden, rows: [...rows.values()] })
  }
  return grids.flatMap(({ rows }) => rows).length < odsRows ? 'grouped_rows' : grids
}

const CODES = { EncryptedFileError: 'password', UnsupportedFormatError: 'not_a_sheet' }
process.stdout.write(JSON.stringify(await readGrids().catch(({ name }) => CODES[name] ?? 'broken_workbook')))

import { inSlices } from '../runtime/slices'
import type { Cell } from './cells'

const ROWS_AT_ONCE = 200

interface Values {
  text: string
  day: string
  cents: number
}

export type LongColumn<Item> = {
  [Type in keyof Values]: [title: string, type: Type, read: (item: Item) => Values[Type] | null | undefined]
}[keyof Values]

/** A table too long to hold in memory: it is written as it is read, a page at a time, and only once. */
export interface LongSpreadsheet {
  name: string
  columns: { title: string; type: NonNullable<Cell>['type'] }[]
  pages: AsyncGenerator<Cell[][], void>
  /** How many have been read so far. */
  rowCount: number
}

/** From pages of items, of any length. */
export function spreadsheetOfRows<Item>(
  name: string,
  columns: LongSpreadsheet['columns'],
  items: AsyncIterable<Item[]> | Iterable<Item[]>,
  rowOf: (item: Item) => Cell[],
): LongSpreadsheet {
  async function* pages(): LongSpreadsheet['pages'] {
    for await (const page of items) {
      sheet.rowCount += page.length
      yield* inSlices(page, ROWS_AT_ONCE, (slice) => slice.map(rowOf))
    }
  }
  const sheet = { name, columns, pages: pages(), rowCount: 0 }
  return sheet
}

export function longSpreadsheet<Item>(
  name: string,
  columns: LongColumn<Item>[],
  items: AsyncIterable<Item[]>,
): LongSpreadsheet {
  const headings = columns.map(([title, type]) => ({ title, type }))
  return spreadsheetOfRows(name, headings, items, (item) =>
    columns.map(([, type, read]) => {
      const value = read(item) ?? null
      return value === null ? null : ({ type, value } as Cell)
    }),
  )
}

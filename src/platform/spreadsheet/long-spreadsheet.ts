import type { Cell } from './cells'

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
  columns: { title: string; type: keyof Values }[]
  pages: AsyncIterable<Cell[][]>
  /** How many have been read so far. */
  rowCount: number
}

export function longSpreadsheet<Item>(
  name: string,
  columns: LongColumn<Item>[],
  items: AsyncIterable<Item[]>,
): LongSpreadsheet {
  function rowOf(item: Item): Cell[] {
    return columns.map(([, type, read]) => {
      const value = read(item) ?? null
      return value === null ? null : ({ type, value } as Cell)
    })
  }
  async function* pages(): LongSpreadsheet['pages'] {
    for await (const page of items) {
      sheet.rowCount += page.length
      yield page.map(rowOf)
    }
  }
  const sheet = {
    name,
    columns: columns.map(([title, type]) => ({ title, type })),
    pages: pages(),
    rowCount: 0,
  }
  return sheet
}

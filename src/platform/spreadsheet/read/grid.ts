/** A cell as its file has it. Only a workbook has real numbers; an empty cell is `''`. */
export type Raw = string | number

export interface GridRow {
  /** As a spreadsheet numbers it. */
  row: number
  cells: Raw[]
  /** The columns whose cell is merged with the one above, and repeats its value. */
  merged?: number[]
}

export interface Grid {
  /** The tab of a workbook. */
  name?: string
  /** Known only of an XLSX. */
  hidden?: boolean
  /** Of a CSV file. */
  delimiter?: string
  rows: GridRow[]
}

/** Leftover separators, rules of dashes and a row of units such as `€` say nothing. */
export function saysSomething(cells: Raw[]): boolean {
  return cells.some((cell) => /[\p{L}\p{N}]/u.test(String(cell)))
}

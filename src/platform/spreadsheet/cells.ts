import type { Day } from '@/domain/days'

/** What a cell holds decides how each format writes it. `null` is an empty cell. */
export type Cell =
  | { type: 'text' | 'heading' | 'day'; value: string }
  | { type: 'integer' | 'cents' | 'percentage'; value: number }
  | null

export interface Spreadsheet {
  /** The tab's name in a workbook: at most 31 characters, and none of `[ ] : * ? / \`. */
  name: string
  rows: Cell[][]
}

type Maybe<Value> = Value | null | undefined

function words(type: 'text' | 'heading' | 'day', value: Maybe<string>): Cell {
  return value ? { type, value } : null
}

function figure(type: 'integer' | 'cents' | 'percentage', value: Maybe<number>): Cell {
  return value === null || value === undefined ? null : { type, value }
}

export const cell = {
  text: (value: Maybe<string>): Cell => words('text', value),
  /** Text that a workbook shows in bold. */
  heading: (value: string): Cell => words('heading', value),
  day: (value: Maybe<Day>): Cell => words('day', value),
  integer: (value: Maybe<number>): Cell => figure('integer', value),
  cents: (value: Maybe<number>): Cell => figure('cents', value),
  percentage: (basisPoints: Maybe<number>): Cell => figure('percentage', basisPoints),
}

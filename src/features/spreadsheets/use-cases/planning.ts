import { formatDay } from '@/domain/days'
import { formatEuros, formatPercent } from '@/domain/money'
import { isRefusal, Refusal } from '@/domain/refusal'
import type { Column, Columns, Problem } from '@/platform/spreadsheet/read/read-records'

import type { Given, Outcome, Shown } from './importer'

/** A value as a preview shows it. */
export function valueText({ type }: Column<unknown>, value: unknown): string {
  if (value === null || value === undefined) return '(vacío)'
  if (type.describe) return type.describe(value)
  const cell = type.write(value)
  if (cell?.type === 'cents') return formatEuros(cell.value)
  if (cell?.type === 'percentage') return formatPercent(cell.value)
  if (cell?.type === 'day') return formatDay(cell.value)
  return cell ? String(cell.value).replaceAll('\n', ' ') : '(vacío)'
}

/** What is wrong with one field of the row that is being planned. */
export function rowFault(field: string, cause: string): Refusal {
  return new Refusal('row', cause, field)
}

/** Plans each row, and turns a `rowFault` into a problem, so that one pass finds them all. */
export function planRows<Fields>(
  rows: Given<Fields>[],
  columns: Columns<Fields>,
  plan: (given: Given<Fields>) => Omit<Outcome<Fields>, 'row'>,
): { outcomes: Outcome<Fields>[]; problems: Problem[] } {
  const outcomes: Outcome<Fields>[] = []
  const problems: Problem[] = []
  for (const given of rows) {
    const { row, textOf, warnings = [] } = given
    try {
      const outcome = plan(given)
      outcomes.push({ ...outcome, row, warnings: [...(outcome.warnings ?? []), ...warnings] })
    } catch (error) {
      if (!isRefusal(error)) throw error
      const { field = '' } = error
      problems.push({
        row,
        column: columns[field as keyof Fields].title,
        value: textOf(field),
        cause: error.message,
      })
    }
  }
  return { outcomes, problems }
}

/** Gives a check that refuses the second row to name something. */
export function onlyOnce(): (field: string, name: string, row: number) => void {
  const rowOf = new Map<string, number>()
  return (field, name, row) => {
    const first = rowOf.get(name) ?? row
    if (first !== row) throw rowFault(field, `${name} ya está en la fila ${String(first)}`)
    rowOf.set(name, row)
  }
}

/** The given values that are not what is stored, or nothing when all of them are. */
export function differences<Fields>(
  columns: Columns<Fields>,
  stored: Shown<Fields>,
  given: Shown<Fields>,
): Partial<Fields> | undefined {
  const changes = Object.entries(given).filter(([field, value]) => {
    const { type } = columns[field as keyof Fields] as Column<unknown>
    const before = stored[field as keyof Fields] ?? null
    return before !== value && !(before !== null && type.same?.(before, value))
  })
  return changes.length > 0 ? (Object.fromEntries(changes) as Partial<Fields>) : undefined
}

const BATCH = 2_000

export async function inBatches<Item>(
  items: Item[],
  work: (batch: Item[]) => Promise<void>,
  done: (count: number) => void,
): Promise<void> {
  for (let from = 0; from < items.length; from += BATCH) {
    const batch = items.slice(from, from + BATCH)
    await work(batch)
    done(batch.length)
  }
}

/** Items by a key that several may share. One without a key is left out. */
export function groupedBy<Item>(
  items: Item[],
  keyOf: (item: Item) => string | undefined,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

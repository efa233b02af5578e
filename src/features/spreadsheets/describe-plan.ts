import { createHash } from 'node:crypto'

import { formatDay } from '@/domain/days'
import { formatEuros, formatPercent } from '@/domain/money'
import type { Cell } from '@/platform/spreadsheet/cells'
import type { Columns } from '@/platform/spreadsheet/read/read-records'

import type { Outcome, Plan } from './importer'
import { groupedBy } from './planning'
import type { AnyFields } from './registry'
import type { Report, ReportRow } from './report'

const LISTED = { problems: 200, changed: 200, kept: 200, new: 20 }

function cellText(cell: Cell): string {
  if (cell?.type === 'cents') return formatEuros(cell.value)
  if (cell?.type === 'percentage') return formatPercent(cell.value)
  if (cell?.type === 'day') return formatDay(cell.value)
  return cell ? String(cell.value).replaceAll('\n', ' ') : '(vacío)'
}

function describe(outcome: Outcome<AnyFields>, columns: Columns<AnyFields>): ReportRow {
  const { row, verdict, name, before, changes = {}, reason } = outcome
  const details = Object.entries(columns).flatMap(([field, { title, type }]) => {
    const textIn = ({ [field]: value }: AnyFields): string =>
      value === null || value === undefined
        ? cellText(null)
        : (type.describe?.(value) ?? cellText(type.write(value)))
    return changes[field] === undefined
      ? []
      : `${title}: ${before ? `${textIn(before)} → ` : ''}${textIn(changes)}`
  })
  return { row, verdict, name, details: reason ? [reason] : details }
}

export function describePlan(
  { outcomes, problems, notes = [], debt }: Omit<Plan<AnyFields>, 'save'>,
  columns: Columns<AnyFields>,
): Omit<Report, 'applied' | 'ignoredColumns'> {
  const groups = groupedBy(outcomes, ({ verdict }) => verdict)
  const count = (verdict: string): number => groups.get(verdict)?.length ?? 0
  const hash = createHash('sha256')
  for (const { row, verdict, name, before, changes = {} } of outcomes)
    hash.update(
      JSON.stringify([row, verdict, name, changes, Object.keys(changes).map((field) => before?.[field])]),
    )

  return {
    fingerprint: hash.digest('hex'),
    counts: {
      new: count('new'),
      changed: count('changed'),
      unchanged: count('unchanged'),
      kept: count('kept'),
    },
    debt,
    notes,
    problemCount: problems.length,
    problems: problems.toSorted((a, b) => a.row - b.row).slice(0, LISTED.problems),
    rows: (['changed', 'kept', 'new'] as const)
      .flatMap((verdict) => groups.get(verdict)?.slice(0, LISTED[verdict]) ?? [])
      .map((outcome) => describe(outcome, columns)),
  }
}

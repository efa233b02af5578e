import { createHash } from 'node:crypto'

import { formatEuros } from '@/domain/money'
import type { Columns } from '@/platform/spreadsheet/read/read-records'

import type { Report, ReportRow } from '../report'
import type { Outcome, Plan } from './importer'
import { groupedBy, valueText } from './planning'
import type { AnyFields } from './registry'

const MAX_PROBLEMS = 200

/** In the order in which they are listed, with how many of each. */
const LISTED = { debt: 200, warned: 200, changed: 200, kept: 200, new: 20 }

function warningsOf({ verdict, conflicts = [], warnings = [] }: Outcome<AnyFields>): string[] {
  return verdict === 'unchanged' ? [] : [...conflicts, ...warnings]
}

function placeOf(outcome: Outcome<AnyFields>): string {
  if (outcome.debtCents) return 'debt'
  return warningsOf(outcome).length > 0 ? 'warned' : outcome.verdict
}

function describe(outcome: Outcome<AnyFields>, columns: Columns<AnyFields>): ReportRow {
  const { row, verdict, name, before, changes = {}, reason, debtCents } = outcome
  const details = Object.entries(columns).flatMap(([field, column]) =>
    changes[field] === undefined
      ? []
      : `${column.title}: ${before ? `${valueText(column, before[field])} → ` : ''}${valueText(column, changes[field])}`,
  )
  return {
    row,
    verdict,
    name,
    details: reason ? [reason] : details,
    warnings: warningsOf(outcome),
    ...(debtCents && {
      debt: `${debtCents > 0 ? 'Pasa a' : 'Deja de'} deberse: ${formatEuros(Math.abs(debtCents))}`,
    }),
  }
}

export function describePlan(
  { outcomes, problems, notes = [], debt }: Omit<Plan<AnyFields>, 'save'>,
  columns: Columns<AnyFields>,
): Omit<Report, 'applied' | 'ignoredColumns'> {
  const groups = groupedBy(outcomes, ({ verdict }) => verdict)
  const count = (verdict: string): number => groups.get(verdict)?.length ?? 0
  const places = groupedBy(outcomes, placeOf)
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
    warningCount: outcomes.filter((outcome) => warningsOf(outcome).length > 0).length,
    conflictCount: outcomes.filter(({ conflicts }) => conflicts?.length).length,
    problemCount: problems.length,
    problems: problems.toSorted((a, b) => a.row - b.row).slice(0, MAX_PROBLEMS),
    rows: Object.entries(LISTED)
      .flatMap(([place, most]) => places.get(place)?.slice(0, most) ?? [])
      .map((outcome) => describe(outcome, columns)),
  }
}

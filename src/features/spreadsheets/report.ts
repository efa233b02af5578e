import { formatEuros, formatNumber } from '@/domain/money'
import type { Problem } from '@/platform/spreadsheet/read/read-records'

import type { Debt, Verdict } from './use-cases/importer'

export interface ReportRow {
  row: number
  verdict: Verdict
  name: string
  /** The values read, the changes, or why it is kept. */
  details: string[]
  warnings: string[]
  /** What it does to what is owed. */
  debt?: string
}

/** What an import would do, or has done. */
export interface Report {
  applied: boolean
  /** Stands for the changes listed, so that what is applied is what was seen. */
  fingerprint: string
  counts: Record<Verdict, number>
  /** Only for valuations. */
  debt?: Debt
  ignoredColumns: string[]
  notes: string[]
  /** Rows with a warning. */
  warningCount: number
  /** Rows that disagree with what has been changed in the shop. */
  conflictCount: number
  problemCount: number
  /** The first ones. */
  problems: Problem[]
  /** Debts, warnings, changes, and then the first few of the rest. None that is unchanged. */
  rows: ReportRow[]
}

export interface Progress {
  stage: 'checking' | 'saving'
  done: number
  total: number
}

export const VERDICT_NAMES: Record<Verdict, { one: string; many: string }> = {
  new: { one: 'Nueva', many: 'Filas nuevas' },
  changed: { one: 'Cambia', many: 'Con cambios' },
  unchanged: { one: 'Igual', many: 'Sin cambios' },
  kept: { one: 'No se toca', many: 'No se tocan' },
}

export function progressText({ stage, done, total }: Progress): string {
  return `${stage === 'checking' ? 'Comprobando' : 'Guardando'}: ${formatNumber(done)} de ${formatNumber(total)} filas`
}

export function changeCount({ counts }: Report): number {
  return counts.new + counts.changed
}

/** The figures of a report, by name. */
export function figuresOf({ counts, problemCount, warningCount, debt }: Report): Record<string, string> {
  const verdicts = (Object.keys(VERDICT_NAMES) as Verdict[]).filter(
    (verdict) => verdict !== 'kept' || counts.kept > 0,
  )
  return {
    ...Object.fromEntries(
      verdicts.map((verdict) => [VERDICT_NAMES[verdict].many, formatNumber(counts[verdict])]),
    ),
    Errores: formatNumber(problemCount),
    ...(warningCount > 0 && { 'Con avisos': formatNumber(warningCount) }),
    ...(debt && { 'Pasa a deberse': formatEuros(debt.addedCents) }),
    ...(debt && debt.clearedCents > 0 && { 'Deja de deberse': formatEuros(debt.clearedCents) }),
  }
}

export function remarksOf({ ignoredColumns, notes }: Report): string[] {
  return ignoredColumns.length > 0 ? [`Columnas ignoradas: ${ignoredColumns.join(', ')}.`, ...notes] : notes
}

/** What closes a list that shows only the first ones. */
export function restOf(report: Report): string | undefined {
  const { problemCount, problems, counts, rows } = report
  const rest =
    problemCount > 0 ? problemCount - problems.length : changeCount(report) + counts.kept - rows.length
  return rest > 0 ? `Y ${formatNumber(rest)} más.` : undefined
}

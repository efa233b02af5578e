import { changeCount, figuresOf, remarksOf, type Report, restOf, VERDICT_LABELS } from './report'

function ending(report: Report): string {
  if (report.problemCount > 0) return 'No se ha importado nada: corrige los errores y vuelve a intentarlo.'
  if (!report.applied) return 'Es una vista previa: no se ha guardado nada.'
  return changeCount(report) > 0 ? 'Importación hecha.' : 'No había nada que cambiar.'
}

/** A report for a terminal. */
export function reportText(report: Report): string {
  const list =
    report.problemCount > 0
      ? report.problems.map(
          ({ row, column, value, cause }) =>
            `Fila ${String(row)}, columna «${column}»${value ? ` (${value})` : ''}: ${cause}`,
        )
      : report.rows.map(
          ({ verdict, name, details }) => `${VERDICT_LABELS[verdict].one}: ${name}\n  ${details.join(' · ')}`,
        )
  const figures = Object.entries(figuresOf(report)).map(([name, figure]) => `${name}: ${figure}`)
  return (
    [[...list, restOf(report)], remarksOf(report), figures, [ending(report)]]
      .map((lines) => lines.filter(Boolean).join('\n'))
      .filter(Boolean)
      .join('\n\n')
      // A file's text must not steer the terminal.
      .replace(/[^\P{Cc}\n]/gu, ' ')
  )
}

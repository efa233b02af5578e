import { changeCount, figuresOf, remarksOf, type Report, restOf, VERDICT_NAMES } from '../report'

function rowLines({ rows }: Report): string[] {
  return rows.flatMap(({ row, verdict, name, details, debt, warnings }) => [
    `${VERDICT_NAMES[verdict].one}: ${name}`,
    ...[debt, details.join(' · '), ...warnings.map((warning) => `Aviso (fila ${String(row)}): ${warning}`)]
      .filter(Boolean)
      .map((line) => `  ${String(line)}`),
  ])
}

function problemLines({ problems }: Report): string[] {
  return problems.map(
    ({ row, column, value, cause }) =>
      `Fila ${String(row)}, columna «${column}»${value ? ` (${value})` : ''}: ${cause}`,
  )
}

function ending(report: Report): string {
  if (!report.applied) return 'Es una vista previa: no se ha guardado nada.'
  return changeCount(report) > 0 ? 'Importación hecha.' : 'No había nada que cambiar.'
}

/** A report for a terminal, where what matters most comes last. */
export function reportText(report: Report): string {
  const summary = [remarksOf(report), Object.entries(figuresOf(report)).map((figure) => figure.join(': '))]
  const paragraphs =
    report.problemCount > 0
      ? [
          ...summary,
          ['No se ha importado nada. Corrige estos errores:', ...problemLines(report), restOf(report)],
        ]
      : [[...rowLines(report), restOf(report)], ...summary, [ending(report)]]
  const text = paragraphs
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n')
  // A file's text must not steer the terminal.
  return text.replace(/[^\P{Cc}\n]/gu, ' ')
}

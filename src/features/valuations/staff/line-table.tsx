import { memo, type ReactNode } from 'react'

import { formatEuros, formatPercent } from '@/domain/money'
import type { ShownLine } from '@/features/valuing/staff/shown-line'
import { DataTable, Panel } from '@/ui/admin/layout'

interface Props {
  lines: ShownLine[]
  /** Left out once the lines are locked. */
  actions?: (line: ShownLine) => ReactNode
}

const FIGURES = Object.entries<(line: ShownLine) => ReactNode>({
  Cantidad: (line) => line.quantity,
  PVP: (line) => formatEuros(line.priceCents),
  'Total con IVA': (line) => formatEuros(line.grossCents),
  'Total sin IVA': (line) => formatEuros(line.netCents),
  '% Coste': (line) => formatPercent(line.costBp),
  'Pago (línea)': (line) => <span className="strong">{formatEuros(line.payoutCents)}</span>,
})

const FIGURE_COLUMNS = Object.fromEntries(FIGURES.map(([name]) => [name, 'number'] as const))

/** Memoised, so that adding the eightieth line does not draw the other seventy-nine again. */
const LineRow = memo(function LineRow({
  line,
  actions,
}: Pick<Props, 'actions'> & { line: ShownLine }): ReactNode {
  return (
    <tr className="line-row" aria-busy={line.unsaved}>
      <th scope="row">{line.code}</th>
      {FIGURES.map(([name, figure]) => (
        <td key={name} className="number" data-label={name}>
          {figure(line)}
        </td>
      ))}
      <td className="wraps">
        {line.label} {line.size && <small className="muted">{line.size}</small>}
      </td>
      {actions && (
        <td>
          <div className="row-actions">{actions(line)}</div>
        </td>
      )}
    </tr>
  )
})

export function LineTable({ lines, actions }: Props): ReactNode {
  if (lines.length === 0) return null
  return (
    <Panel title="Líneas" count={lines.length}>
      <DataTable
        label="Tabla de líneas"
        columns={{
          Código: 'text',
          ...FIGURE_COLUMNS,
          Etiqueta: 'text',
          Acciones: actions && 'number',
        }}
      >
        {lines.map((line) => (
          <LineRow key={line.uid} line={line} actions={actions} />
        ))}
      </DataTable>
    </Panel>
  )
}

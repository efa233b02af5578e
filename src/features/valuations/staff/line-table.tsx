import { memo, type ReactNode } from 'react'

import { formatEuros, formatPercent } from '@/domain/money'
import type { ShownLine } from '@/features/valuing/staff/shown-line'
import { DataTable, Panel } from '@/ui/admin/layout'

interface Props {
  lines: ShownLine[]
  /** Left out once the lines are locked. */
  actions?: (line: ShownLine) => ReactNode
}

/** Memoised, so that adding the eightieth line does not draw the other seventy-nine again. */
const LineRow = memo(function LineRow({
  line,
  actions,
}: Pick<Props, 'actions'> & { line: ShownLine }): ReactNode {
  return (
    <tr className="line-row" aria-busy={line.unsaved}>
      <th scope="row">{line.code}</th>
      <td className="number" data-label="Cantidad">
        {line.quantity}
      </td>
      <td className="number" data-label="PVP">
        {formatEuros(line.priceCents)}
      </td>
      <td className="number" data-label="Total con IVA">
        {formatEuros(line.grossCents)}
      </td>
      <td className="number" data-label="Total sin IVA">
        {formatEuros(line.netCents)}
      </td>
      <td className="number" data-label="% Coste">
        {formatPercent(line.costBp)}
      </td>
      <td className="number strong" data-label="Pago (línea)">
        {formatEuros(line.payoutCents)}
      </td>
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
      <DataTable label="Tabla de líneas">
        <thead>
          <tr>
            <th>Código</th>
            <th className="number">Cantidad</th>
            <th className="number">PVP</th>
            <th className="number">Total con IVA</th>
            <th className="number">Total sin IVA</th>
            <th className="number">% Coste</th>
            <th className="number">Pago (línea)</th>
            <th>Etiqueta</th>
            {actions && <th className="number">Acciones</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <LineRow key={line.uid} line={line} actions={actions} />
          ))}
        </tbody>
      </DataTable>
    </Panel>
  )
}

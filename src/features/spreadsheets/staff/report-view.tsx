import type { ReactNode } from 'react'

import { Badge, DataTable, Facts, type Tone } from '@/ui/admin/layout'

import { figuresOf, remarksOf, type Report, restOf, VERDICT_NAMES } from '../report'
import type { Verdict } from '../use-cases/importer'

const TONES: Record<Verdict, Tone> = { new: 'good', changed: 'waiting', unchanged: 'quiet', kept: 'quiet' }

function Problems({ problems }: Pick<Report, 'problems'>): ReactNode {
  return (
    <DataTable label="Errores" columns={{ Fila: 'text', Columna: 'text', Valor: 'text', 'Qué pasa': 'text' }}>
      {problems.map(({ row, column, value, cause }) => (
        <tr key={`${String(row)} ${column}`}>
          <th scope="row" data-label="Fila">
            {row}
          </th>
          <td data-label="Columna">{column}</td>
          <td className="wraps" data-label="Valor">
            {value}
          </td>
          <td className="wraps">{cause}</td>
        </tr>
      ))}
    </DataTable>
  )
}

function Rows({ rows }: Pick<Report, 'rows'>): ReactNode {
  if (rows.length === 0) return null
  return (
    <DataTable label="Filas" columns={{ Fila: 'text', Resultado: 'text', Registro: 'text', Datos: 'text' }}>
      {rows.map(({ row, verdict, name, details, debt, warnings }) => (
        <tr key={row}>
          <th scope="row" data-label="Fila">
            {row}
          </th>
          <td>
            <Badge tone={TONES[verdict]}>{VERDICT_NAMES[verdict].one}</Badge>
          </td>
          <td className="wraps strong">{name}</td>
          <td className="wraps">
            <div className="import-details">
              {debt && <strong>{debt}</strong>}
              {warnings.map((warning) => (
                <p key={warning} className="notice">
                  {warning}
                </p>
              ))}
              {details.join(' · ')}
            </div>
          </td>
        </tr>
      ))}
    </DataTable>
  )
}

/** The children stand between the summary and the long list. */
export function ReportView({ report, children }: { report: Report; children: ReactNode }): ReactNode {
  const rest = restOf(report)
  return (
    <>
      <Facts className="figures" rows={figuresOf(report)} />
      {remarksOf(report).map((remark) => (
        <p key={remark} className="notice">
          {remark}
        </p>
      ))}
      {children}
      {report.problemCount > 0 ? <Problems problems={report.problems} /> : <Rows rows={report.rows} />}
      {rest && <p className="muted">{rest}</p>}
    </>
  )
}

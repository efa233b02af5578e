import Link from 'next/link'
import type { ReactNode } from 'react'

import { formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { Valuation } from '@/payload-types'
import { DataTable } from '@/ui/admin/layout'

import { valuationPath } from '../../paths'
import { NO_CLIENT } from '../names'
import { StatusBadges } from '../status-badges'

function ClientName({ client }: Pick<Valuation, 'client'>): ReactNode {
  if (typeof client === 'number') return NO_CLIENT
  return (
    <>
      {client.name}
      <small className="muted">{client.code}</small>
    </>
  )
}

export function ValuationTable({
  rows,
  withClient = true,
}: {
  rows: Valuation[]
  withClient?: boolean
}): ReactNode {
  return (
    <DataTable
      label="Valoraciones"
      columns={{
        Número: 'text',
        Cliente: withClient && 'text',
        Fecha: 'text',
        Estado: 'text',
        'Total con IVA': 'number',
        'Pago Cliente': 'number',
        Acciones: 'unseen',
      }}
    >
      {rows.map((row) => (
        <tr key={row.id} className="row-link">
          <th scope="row">#{row.number}</th>
          {withClient && (
            <td className="wraps">
              <ClientName client={row.client} />
            </td>
          )}
          <td>{formatDay(row.date)}</td>
          <td>
            <StatusBadges valuation={row} />
          </td>
          <td className="number" data-label="Total con IVA">
            {formatEuros(row.grossCents)}
          </td>
          <td className="number strong" data-label="Pago Cliente">
            {formatEuros(row.payoutCents)}
          </td>
          <td className="number">
            <Link href={valuationPath(row.id)} prefetch={false}>
              Ver Detalle
            </Link>
          </td>
        </tr>
      ))}
    </DataTable>
  )
}

import { can } from '@access/permissions'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { HISTORY_NAMES } from '@/domain/valuation/names'
import { createSampleDataAction } from '@/features/sample-data/staff/actions'
import { valuationPath, VALUATIONS_PATH } from '@/features/valuations/paths'
import { listValuations } from '@/features/valuations/queries/list-valuations'
import { STATUS_NAMES } from '@/features/valuations/staff/names'
import type { Valuation } from '@/payload-types'
import { attempt } from '@/platform/requests/attempt'
import { ActionButton } from '@/ui/site/action-button'
import { Card } from '@/ui/site/card'

import { sectionPath } from '../sections'

/** Beside the account's menu there is room for all three only on a wide screen. */
const AMOUNTS = [
  ['Total con IVA', 'grossCents', 'max-sm:hidden'],
  ['Total sin IVA', 'netCents', 'max-lg:hidden'],
  ['Pago Cliente', 'payoutCents', 'font-semibold'],
] as const

function statusName({ status, paidOn, writtenOff }: Valuation): string {
  if (paidOn) return 'Pagada'
  return writtenOff ? HISTORY_NAMES.writeOff : STATUS_NAMES[status]
}

function Latest({ rows }: { rows: Valuation[] }): ReactNode {
  if (rows.length === 0) return <p className="text-ink-soft">La tienda todavía no tiene valoraciones.</p>
  return (
    <div role="group" aria-label="Últimas valoraciones de la tienda" tabIndex={0} className="overflow-x-auto">
      <table className="w-full text-left text-sm leading-tight tabular-nums [&_:is(td,th)]:px-1.5">
        <thead className="text-ink-soft">
          <tr className="h-10">
            <th>Número</th>
            <th className="max-sm:hidden">Fecha</th>
            <th>Estado</th>
            {AMOUNTS.map(([name, , look]) => (
              <th key={name} className={`text-right ${look}`}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} className="border-line border-t">
              <th scope="row">
                <a href={valuationPath(row.id)} className="link flex min-h-11 items-center">
                  #{row.number}
                </a>
              </th>
              <td className="max-sm:hidden">{formatDay(row.date)}</td>
              <td>{statusName(row)}</td>
              {AMOUNTS.map(([, amount, look]) => (
                <td key={amount} className={`text-right whitespace-nowrap ${look}`}>
                  {formatEuros(row[amount])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

/** What staff see above their own valuations. */
export async function StaffExtras({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  const latest = await attempt(req, 'Error al cargar las valoraciones', () => listValuations(req, {}))
  return (
    <Card title="Valoraciones (Admin)">
      <div className="grid gap-3 sm:flex sm:flex-wrap">
        <a href="/admin" className="button">
          Ir a la zona de gestión
        </a>
        {can(req.user, 'manageData') && (
          <ActionButton action={createSampleDataAction} done="Datos de ejemplo creados correctamente">
            Crear datos de ejemplo
          </ActionButton>
        )}
      </div>
      {latest.ok ? (
        <Latest rows={latest.value.rows} />
      ) : (
        <p role="alert" className="text-terra-deep font-medium">
          {latest.message}.{' '}
          <a href={sectionPath('admin')} className="link">
            Reintentar
          </a>
        </p>
      )}
      {latest.ok && latest.value.pages > 1 && (
        <a href={VALUATIONS_PATH} className="link flex min-h-11 items-center">
          Ver las {latest.value.matching} valoraciones
        </a>
      )}
    </Card>
  )
}

import { can } from '@access/permissions'
import Link from 'next/link'
import type { ReactNode } from 'react'

import { formatEuros } from '@/domain/money'
import { clientPath } from '@/features/clients/paths'
import { attempt } from '@/platform/requests/attempt'
import type { ScreenProps } from '@/shop/feature'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'
import { SearchForm } from '@/ui/admin/search-form'
import { firstValue } from '@/ui/search-params'

import { CREDIT_PATH } from '../paths'
import { currentBonusBp } from '../queries/bonus'
import { findHolders, type Holder, HOLDERS_SHOWN } from '../queries/holders'
import { latestMovements } from '../queries/movements'
import { SpendButton } from './balance-buttons'
import { MovementList } from './movement-list'

const BROKEN = 'No se pudieron cargar los vales'
const MOVEMENTS_SHOWN = 10

function Holders({ holders, search }: { holders: Holder[]; search: string }): ReactNode {
  if (holders.length === 0)
    return (
      <p className="empty">
        {search ? 'Ningún cliente coincide con la búsqueda.' : 'Todavía ninguna familia tiene vale.'}
      </p>
    )
  return (
    <>
      <ul className="work-rows credit-rows">
        {holders.map((holder) => (
          <li key={holder.id}>
            <p>
              <Link href={clientPath(holder.id)} prefetch={false}>
                {holder.name}
              </Link>
              <small className="muted">{[holder.phone, holder.code].filter(Boolean).join(' · ')}</small>
            </p>
            <span className="money money--column">{formatEuros(holder.balanceCents)}</span>
            <SpendButton holder={holder} />
          </li>
        ))}
      </ul>
      {holders.length === HOLDERS_SHOWN && (
        <p className="muted">
          Se ven {HOLDERS_SHOWN}. Si no está aquí, escribe su nombre completo o su teléfono.
        </p>
      )}
    </>
  )
}

export async function CreditScreen({ req, searchParams }: ScreenProps): Promise<ReactNode> {
  const search = firstValue(searchParams.q)
  const result = await attempt(req, BROKEN, () =>
    Promise.all([findHolders(req, search), latestMovements(req, MOVEMENTS_SHOWN), currentBonusBp(req)]),
  )
  if (!result.ok) return <LoadError message={result.message} />

  const [holders, latest, bonusBp] = result.value
  return (
    <>
      <PageHeader title="Vales">
        Busca a la familia, pulsa «Gastar» y descuenta ese importe en tu caja.
      </PageHeader>
      {bonusBp === null && (
        <p className="notice">
          Las ofertas nuevas no incluyen el vale de la tienda. Los saldos que haya se pueden seguir gastando.{' '}
          {can(req.user, 'configure') && (
            <Link href="/admin/globals/settings" prefetch={false}>
              Activarlo en «Precios y plazos»
            </Link>
          )}
        </p>
      )}
      <SearchForm path={CREDIT_PATH} search={search} label="Buscar cliente" placeholder="Nombre o teléfono" />
      <Panel title="Saldos">
        <Holders holders={holders} search={search} />
      </Panel>
      {latest.length > 0 && (
        <Panel title="Últimos movimientos">
          <MovementList movements={latest} withClient />
        </Panel>
      )}
    </>
  )
}

import type { ReactNode } from 'react'

import { parseId } from '@/domain/schemas'
import { attempt } from '@/platform/requests/attempt'
import type { ScreenProps } from '@/shop/feature'
import { Button } from '@/ui/admin/button'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'
import { Pager } from '@/ui/admin/pager'
import { firstValue, withParams } from '@/ui/search-params'

import { USERS_PATH } from '../paths'
import { listAccounts } from '../queries/list-accounts'
import { AccountTable } from './account-table'
import { InvitePanel, SyncPanel } from './panels'
import { SecondStepPanel } from './second-step-panel'

export async function AccountsScreen({ req, searchParams }: ScreenProps): Promise<ReactNode> {
  const [search, page] = [firstValue(searchParams.q), parseId(searchParams.pagina) ?? 1]
  const result = await attempt(req, 'No se pudieron cargar los datos', () =>
    listAccounts(req, { search, page }),
  )
  if (!result.ok) return <LoadError message={result.message} />

  const { rows, total, pages } = result.value
  return (
    <>
      <PageHeader title="Usuarios">
        Las cuentas con las que las familias y el personal entran en la web.
      </PageHeader>
      <div className="columns">
        <InvitePanel />
        <SyncPanel />
      </div>
      <SecondStepPanel req={req} />
      <Panel title="Cuentas" count={total}>
        <form role="search" className="list-controls-row">
          <input
            type="search"
            name="q"
            className="field__control"
            aria-label="Buscar cuentas"
            placeholder="Buscar por nombre, email o teléfono"
            autoComplete="off"
            defaultValue={search}
          />
          <Button type="submit">Buscar</Button>
        </form>
        {rows.length > 0 ? (
          <AccountTable rows={rows} />
        ) : (
          <p className="empty">Ninguna cuenta coincide con la búsqueda.</p>
        )}
        <Pager page={page} pages={pages} href={(pagina) => withParams(USERS_PATH, { q: search, pagina })} />
      </Panel>
    </>
  )
}

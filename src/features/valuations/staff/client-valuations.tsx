import type { ReactNode } from 'react'

import { parseId } from '@/domain/schemas'
import { clientPath } from '@/features/clients/paths'
import { attempt } from '@/platform/requests/attempt'
import type { ClientPanelProps } from '@/shop/panels'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'
import { Pager } from '@/ui/admin/pager'
import { withParams } from '@/ui/search-params'

import { NEW_VALUATION_PATH } from '../paths'
import { listValuations } from '../queries/list-valuations'
import { ValuationTable } from './list/valuation-table'

export async function ClientValuations({
  req,
  client: { id: client, erasedOn },
  searchParams,
}: ClientPanelProps): Promise<ReactNode> {
  const page = parseId(searchParams.pagina) ?? 1
  const result = await attempt(req, 'No se pudieron cargar las valoraciones', () =>
    listValuations(req, { client, page }),
  )
  if (!result.ok) return <LoadError message={result.message} />

  const { rows, matching, ...paging } = result.value
  const create = (
    <Button look="primary" to={withParams(NEW_VALUATION_PATH, { cliente: client })}>
      Crear Valoración
    </Button>
  )
  return (
    <Panel title="Valoraciones" count={matching} actions={!erasedOn && create}>
      {rows.length > 0 ? (
        <ValuationTable rows={rows} withClient={false} />
      ) : (
        <p className="empty">Todavía no ha traído ninguna bolsa.</p>
      )}
      <Pager {...paging} href={(pagina) => withParams(clientPath(client), { pagina })} />
    </Panel>
  )
}

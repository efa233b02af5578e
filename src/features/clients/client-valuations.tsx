import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { ValuationTable } from '@/features/valuations/staff/list/valuation-table'
import { listValuations } from '@/features/valuations/staff/list-valuations'
import { clientPath, NEW_VALUATION_PATH } from '@/features/valuations/staff/paths'
import type { Client } from '@/payload-types'
import { attempt } from '@/platform/requests/attempt'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'
import { Pager } from '@/ui/admin/pager'
import { withParams } from '@/ui/search-params'

export async function ClientValuations({
  req,
  client: { id: client, erasedOn },
  page,
}: {
  req: PayloadRequest
  client: Client
  page: number
}): Promise<ReactNode> {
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
    <Panel title={`Valoraciones (${String(matching)})`} actions={!erasedOn && create}>
      {rows.length > 0 ? (
        <ValuationTable rows={rows} withClient={false} />
      ) : (
        <p className="empty">Todavía no ha traído ninguna bolsa.</p>
      )}
      <Pager {...paging} href={(pagina) => withParams(clientPath(client), { pagina })} />
    </Panel>
  )
}

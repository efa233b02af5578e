import { redirect } from 'next/navigation'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { parseId } from '@/domain/schemas'
import { attempt } from '@/platform/requests/attempt'
import type { ScreenProps } from '@/shop/feature'
import { Button } from '@/ui/admin/button'
import { PageHeader } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'
import { Pager } from '@/ui/admin/pager'
import { firstValue, withParams } from '@/ui/search-params'

import { NEW_VALUATION_PATH, valuationPath, VALUATIONS_PATH } from '../../paths'
import { countValuations, listValuations } from '../../queries/list-valuations'
import { findScanned } from '../../queries/scan'
import { FILTER_NAMES, LIST_BROKEN, type StaffFilter } from '../names'
import { ListControls } from './list-controls'
import { ValuationTable } from './valuation-table'

interface ResultsProps {
  req: PayloadRequest
  search: string
  filter: StaffFilter
  page: number
}

async function Results({ req, ...query }: ResultsProps): Promise<ReactNode> {
  const result = await attempt(req, LIST_BROKEN, () =>
    Promise.all([listValuations(req, query), countValuations(req)]),
  )
  if (!result.ok) return <LoadError message={result.message} />

  const [{ rows, matching, page, pages }, total] = result.value
  const href = (pagina: number): string =>
    withParams(VALUATIONS_PATH, { q: query.search, estado: query.filter, pagina })
  return (
    <>
      <p className="muted" role="status">
        {matching} de {total} valoraciones
      </p>
      {rows.length > 0 ? (
        <ValuationTable rows={rows} />
      ) : (
        <p className="empty">
          {total === 0
            ? 'Todavía no hay valoraciones. La primera bolsa empieza en «Nueva Valoración».'
            : 'Ninguna valoración coincide con la búsqueda.'}
        </p>
      )}
      <Pager page={page} pages={pages} href={href} />
    </>
  )
}

export async function ValuationList({ req, searchParams }: ScreenProps): Promise<ReactNode> {
  const search = firstValue(searchParams.q)
  const scanned = await findScanned(req, search)
  if (scanned) redirect(valuationPath(scanned))
  const asked = firstValue(searchParams.estado)
  const filter = Object.hasOwn(FILTER_NAMES, asked) ? (asked as StaffFilter) : 'todos'

  return (
    <>
      <PageHeader
        title="Valoraciones"
        actions={
          <Button look="primary" to={NEW_VALUATION_PATH}>
            Nueva Valoración
          </Button>
        }
      />
      <ListControls search={search} filter={filter} />
      <Results req={req} search={search} filter={filter} page={parseId(searchParams.pagina) ?? 1} />
    </>
  )
}

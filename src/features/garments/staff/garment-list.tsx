import './styles.css'

import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import { parseCode } from '@/domain/garment/number'
import { formatNumber } from '@/domain/money'
import { parseId } from '@/domain/schemas'
import { garments } from '@/domain/text'
import { tagsPath } from '@/features/printing/paths'
import { valuationPath } from '@/features/valuations/paths'
import type { ScreenProps } from '@/shop/feature'
import { Button } from '@/ui/admin/button'
import { PageHeader } from '@/ui/admin/layout'
import { Pager } from '@/ui/admin/pager'
import { Tabs } from '@/ui/admin/tabs'
import { firstValue } from '@/ui/search-params'

import { garmentPath, GARMENTS_PATH, garmentsPath, LOOSE_GARMENTS_PATH, type Tab, TABS } from '../paths'
import { findByCode } from '../queries/find-by-code'
import { countTabs, listGarments, MOST_PAGED } from '../queries/list-garments'
import { GarmentTable } from './garment-table'

const TAB_TEXTS: Record<Tab, [name: string, whenEmpty: string]> = {
  venta: [
    'A la venta',
    'No hay prendas a la venta. Aparecen al imprimir las etiquetas de una bolsa aceptada, o con «Prendas sin bolsa».',
  ],
  reservadas: ['Reservadas', 'No hay ninguna prenda reservada.'],
  rebajar: ['Para rebajar', 'Ninguna prenda lleva tanto tiempo a la venta como para rebajarla.'],
  etiquetas: ['Por etiquetar', 'No hay etiquetas pendientes de imprimir.'],
  vendidas: ['Vendidas', 'Todavía no se ha anotado ninguna venta.'],
  retiradas: ['Retiradas', 'No se ha retirado ninguna prenda.'],
}

export async function GarmentList({ req, searchParams }: ScreenProps): Promise<ReactNode> {
  const search = firstValue(searchParams.q)
  const scanned = parseCode(search) && (await findByCode(req, search))
  if (scanned?.is === 'garment') redirect(garmentPath(scanned.garment.id))
  if (scanned?.is === 'bag') redirect(valuationPath(scanned.valuationId))

  const tab = TABS.find((each) => each === searchParams.ver) ?? 'venta'
  const valuationId = parseId(searchParams.bolsa)
  const { markdownDays, markdownPercent, markdownStepCents, labelStock } = await req.payload.findGlobal({
    slug: 'settings',
    req,
  })
  const at = { rule: { markdownDays, markdownPercent, markdownStepCents }, today: dayOf(new Date()) }
  const asked = { tab, search, valuationId, page: parseId(searchParams.pagina) ?? 1 }
  const [{ rows, matching, page, pages }, counts] = await Promise.all([
    listGarments(req, { ...asked, ...at }),
    countTabs(req, at),
  ])
  const whenEmpty = search || valuationId ? 'Ninguna prenda coincide con la búsqueda.' : TAB_TEXTS[tab][1]
  const tabs = TABS.map((each) => ({
    href: garmentsPath({ tab: each, search }),
    name: TAB_TEXTS[each][0],
    count: search ? undefined : counts[each],
    current: each === tab,
  }))

  return (
    <>
      <PageHeader
        title={valuationId && rows[0] ? `Prendas de la valoración #${String(rows[0].bagNumber)}` : 'Prendas'}
        actions={
          valuationId ? (
            <Button to={tagsPath(valuationId)}>Volver</Button>
          ) : (
            <Button to={LOOSE_GARMENTS_PATH}>Prendas sin bolsa</Button>
          )
        }
      />
      {!valuationId && (
        <>
          <form role="search" action={GARMENTS_PATH} className="list-controls-row">
            <input type="hidden" name="ver" value={tab} />
            <input
              key={search}
              type="search"
              name="q"
              className="field__control"
              aria-label="Buscar prendas"
              placeholder="Escanea o busca una prenda"
              maxLength={100}
              autoComplete="off"
              defaultValue={search}
            />
            <Button type="submit">Buscar</Button>
          </form>
          <Tabs label="Prendas por situación" tabs={tabs} />
        </>
      )}
      {rows.length > 0 ? (
        <GarmentTable
          key={garmentsPath(asked)}
          rows={rows}
          tab={valuationId ? null : tab}
          labelStock={labelStock}
          allDue={tab === 'etiquetas' && !search ? counts.etiquetas : undefined}
          {...at}
        >
          {matching < MOST_PAGED
            ? garments(matching)
            : `Las primeras ${formatNumber(MOST_PAGED)}: busca para ver otras`}
        </GarmentTable>
      ) : (
        <p className="empty">{scanned ? scanned.message : whenEmpty}</p>
      )}
      <Pager page={page} pages={pages} href={(other) => garmentsPath({ ...asked, page: other })} />
    </>
  )
}

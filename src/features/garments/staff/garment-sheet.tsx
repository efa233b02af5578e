import { Printer } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'

import { productReference } from '@/domain/catalogue/product'
import { type Day, dayOf, formatDay, formatInstant } from '@/domain/days'
import { daysOnSale } from '@/domain/garment/garment'
import { allows } from '@/domain/garment/lifecycle'
import { EVENT_NAMES, garmentName, situationOf } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import { suggestedPrice } from '@/domain/garment/prices'
import { formatEuros } from '@/domain/money'
import { capitalised, counted } from '@/domain/text'
import { editProductPath } from '@/features/catalogue/paths'
import { valuationPath } from '@/features/valuations/paths'
import type { ScreenProps } from '@/shop/feature'
import { Button } from '@/ui/admin/button'
import { Facts, PageHeader, Panel } from '@/ui/admin/layout'
import { TabLink } from '@/ui/admin/tab-link'

import { GARMENTS_PATH, garmentTagsPath } from '../paths'
import { type HistoryEntry, lastDeparture, lastPriceChange, readHistory } from '../queries/history'
import { readMarkdownRule } from '../queries/markdowns'
import { findGarment, type GarmentView } from '../queries/read-garments'
import { DescriptionActions, PriceActions, StateActions } from './garment-actions'
import { StateBadge } from './state-badge'

function priceFacts(garment: GarmentView): Record<string, ReactNode> {
  const { priceCents, beforeCents, soldCents, costCents, taggedOn, tagDue } = garment
  const printed = taggedOn ? `Impresa el ${formatDay(taggedOn)}` : 'Sin imprimir'
  return {
    Precio: formatEuros(priceCents),
    Antes: beforeCents !== null && formatEuros(beforeCents),
    'Precio de venta': soldCents !== null && formatEuros(soldCents),
    Coste: costCents !== undefined && (costCents === null ? 'Desconocido' : formatEuros(costCents)),
    Margen: typeof costCents === 'number' && soldCents !== null && formatEuros(soldCents - costCents),
    Etiqueta: taggedOn && tagDue && allows(garment, 'print') ? 'Ha cambiado: imprímela otra vez' : printed,
  }
}

function descriptionFacts(garment: GarmentView, today: Day): Record<string, ReactNode> {
  const { kind, code, size, condition, brand, valuationId, bagNumber, productId, onSaleOn } = garment
  const age = counted(daysOnSale(garment, today) ?? 0, 'día', 'días')
  return {
    Clase: [kind, code].filter(Boolean).join(' · ') || '—',
    Talla: size ?? '—',
    Estado: condition ? capitalised(condition) : '—',
    Marca: brand ?? '—',
    'A la venta desde': onSaleOn !== null && `${formatDay(onSaleOn)} (${age})`,
    Valoración: valuationId ? <Link href={valuationPath(valuationId)}>#{bagNumber}</Link> : 'Sin bolsa',
    Producto: productId !== null && (
      <Link href={editProductPath(productId)}>{productReference(productId)}</Link>
    ),
  }
}

function History({ entries }: { entries: HistoryEntry[] }): ReactNode {
  return (
    <Panel title="Historial">
      <ol className="history">
        {entries.map(({ id, kind, detail, at, who }) => (
          <li key={id}>
            <strong>{EVENT_NAMES[kind]}</strong> {detail}
            <small className="muted">
              {formatInstant(new Date(at))} · {who}
            </small>
          </li>
        ))}
      </ol>
    </Panel>
  )
}

export async function GarmentSheet({ req, id }: ScreenProps): Promise<ReactNode> {
  const back = <Button to={GARMENTS_PATH}>Volver</Button>
  const garment = id === null ? null : await findGarment(req, id)
  if (!garment) {
    return (
      <PageHeader title="Prenda no encontrada" actions={back}>
        Puede que fuera de práctica o que la dirección esté incompleta.
      </PageHeader>
    )
  }

  const today = dayOf(new Date())
  const [history, rule] = await Promise.all([readHistory(req, garment.id), readMarkdownRule(req)])
  const repriced = lastPriceChange(history)
  const print = allows(garment, 'print') && (
    <TabLink href={garmentTagsPath([garment.id])} primary={garment.tagDue}>
      <Printer size={18} aria-hidden /> Imprimir etiqueta
    </TabLink>
  )
  return (
    <>
      <PageHeader
        title={`${garmentNumber(garment.id)} · ${garmentName(garment)}`}
        actions={
          <>
            {print}
            {back}
          </>
        }
      />
      <Panel title="Situación" actions={<StateBadge state={garment.state} />}>
        <p>{situationOf(garment)}.</p>
        <StateActions garment={garment} leftBy={lastDeparture(history)?.uid ?? undefined} />
      </Panel>
      <div className="columns">
        <Panel title="Datos">
          <Facts rows={descriptionFacts(garment, today)} />
          <DescriptionActions garment={garment} />
        </Panel>
        <Panel title="Precio">
          <Facts rows={priceFacts(garment)} />
          <PriceActions
            garment={garment}
            suggested={suggestedPrice(garment, rule)}
            canUndo={repriced?.kind === 'markDown' && repriced.day === today}
          />
        </Panel>
      </div>
      <History entries={history} />
    </>
  )
}

import './styles.css'

import { ImageOff, Shirt } from 'lucide-react'
import type { Payload } from 'payload'
import { cache, type ReactNode } from 'react'

import { type Condition, priceOf, productReference } from '@/domain/catalogue/product'
import { type Day, dayOf, formatDay } from '@/domain/days'
import { daysOnSale } from '@/domain/garment/garment'
import { canBeShown } from '@/domain/garment/listing'
import { formatEuros } from '@/domain/money'
import { capitalised, counted } from '@/domain/text'
import { StateBadge } from '@/features/garments/staff/state-badge'
import { thumbnailOf } from '@/features/photos/queries/sources'
import type { GarmentDocument, Product } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import { Badge, type Tone } from '@/ui/admin/layout'
import { SampleBadge } from '@/ui/admin/sample-marks'
import { FallibleImage } from '@/ui/fallible-image'

import { editProductPath } from '../paths'
import { RowActions } from './row-actions'

interface CellProps {
  payload: Payload
  /** Payload also renders a `ui` field's cell while it builds the edit form, where there is no row. */
  rowData?: Product
}

const CONDITION_TONES: Record<Condition, Tone> = {
  'como nuevo': 'good',
  excelente: 'good',
  'muy bueno': 'waiting',
  bueno: 'quiet',
}

export async function ThumbnailCell({ payload, rowData: product }: CellProps): Promise<ReactNode> {
  const [cover] = product?.photos ?? []
  const photo =
    cover && (await payload.findByID({ collection: 'photos', id: idOf(cover), disableErrors: true }))
  const src = photo ? thumbnailOf(photo) : product?.imageUrl
  return (
    <span className="product-thumbnail">
      {src ? (
        <FallibleImage
          src={src}
          alt=""
          loading="lazy"
          referrerPolicy="no-referrer"
          fallback={<ImageOff role="img" aria-label="La imagen no se puede cargar" />}
        />
      ) : (
        <Shirt role="img" aria-label="Sin foto" />
      )}
    </span>
  )
}

/** Once a row, though two cells ask. */
const garmentOf = cache(async (payload: Payload, id: number) =>
  payload.findByID({ collection: 'garments', id }),
)

function ageOf(
  { onSaleOn = null, soldOn = null, retiredOn = null }: GarmentDocument,
  today: Day,
): string | null {
  const days = daysOnSale({ onSaleOn, soldOn, retiredOn }, today)
  if (days === null || retiredOn) return null
  const age = counted(days, 'día', 'días')
  if (soldOn) return `El ${formatDay(soldOn)}, tras ${age}`
  return days === 0 ? 'Desde hoy en la tienda' : `${age} en la tienda`
}

function StateBadges({
  product,
  garment,
  today,
}: {
  product: Product
  garment: GarmentDocument
  today: Day
}): ReactNode {
  const { active, publishOn } = product
  const { state, heldUntil } = garment
  if (!canBeShown(garment)) return <StateBadge state={state} />
  const isScheduled = publishOn > today
  return (
    <>
      {state === 'vendida' && <Badge tone="plain">Vendido</Badge>}
      {state === 'a_la_venta' && active && !isScheduled && <Badge tone="good">En la web</Badge>}
      {heldUntil && <Badge tone="waiting">Reservada hasta el {formatDay(heldUntil).slice(0, 5)}</Badge>}
      {!active && <Badge tone="quiet">Inactivo</Badge>}
      {active && isScheduled && <Badge tone="waiting">Sale el {formatDay(publishOn)}</Badge>}
    </>
  )
}

export async function SummaryCell({ payload, rowData: product }: CellProps): Promise<ReactNode> {
  if (!product?.garment) return null
  const { id, name, description, type, condition, active, outletPriceCents } = product
  const garment = await garmentOf(payload, idOf(product.garment))
  const today = dayOf(new Date())
  return (
    <div className="product-summary" data-inactive={active ? undefined : ''}>
      <a href={editProductPath(id)}>{name}</a>
      {description && <span className="product-summary__description">{description}</span>}
      <span>
        {productReference(id)} · {product.size} · {formatEuros(product.priceCents)}
        {outletPriceCents && ` → ${formatEuros(outletPriceCents)}`}
        {outletPriceCents && !priceOf(product).beforeCents && ' al pasar al outlet'}
      </span>
      <span className="badges">
        <StateBadges {...{ product, garment, today }} />
        <span className="muted">{ageOf(garment, today)}</span>
      </span>
      <span className="badges">
        <SampleBadge of={product} />
        {type === 'outlet' ? <Badge tone="bad">Outlet</Badge> : <Badge tone="quiet">Novedad</Badge>}
        <Badge tone={CONDITION_TONES[condition]}>{capitalised(condition)}</Badge>
      </span>
    </div>
  )
}

export async function ActionsCell({ payload, rowData: product }: CellProps): Promise<ReactNode> {
  if (!product?.garment) return null
  const { id, state } = await garmentOf(payload, idOf(product.garment))
  return (
    <RowActions
      id={product.id}
      name={product.name}
      active={Boolean(product.active)}
      isScheduled={product.publishOn > dayOf(new Date())}
      hasPicture={Boolean(product.photos?.length) || Boolean(product.imageUrl)}
      garment={{ id, state }}
    />
  )
}

import './styles.css'

import { ImageOff, Shirt } from 'lucide-react'
import type { Payload } from 'payload'
import type { ReactNode } from 'react'

import { type Condition, priceOf, productReference } from '@/domain/catalogue/product'
import { dayOf, formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { capitalised } from '@/domain/text'
import { thumbnailOf } from '@/features/photos/queries/sources'
import type { Product } from '@/payload-types'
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

export function SummaryCell({ rowData: product }: CellProps): ReactNode {
  if (!product) return null
  const { id, name, description, type, condition, active, sold, publishOn, outletPriceCents } = product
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
        <SampleBadge of={product} />
        {type === 'outlet' ? <Badge tone="bad">Outlet</Badge> : <Badge tone="plain">Novedad</Badge>}
        <Badge tone={CONDITION_TONES[condition]}>{capitalised(condition)}</Badge>
        {!active && <Badge tone="quiet">Inactivo</Badge>}
        {sold && <Badge tone="plain">Vendido</Badge>}
        {publishOn > dayOf(new Date()) && <Badge tone="waiting">Sale el {formatDay(publishOn)}</Badge>}
      </span>
    </div>
  )
}

export function ActionsCell({ rowData: product }: CellProps): ReactNode {
  if (!product) return null
  return (
    <RowActions
      id={product.id}
      name={product.name}
      active={Boolean(product.active)}
      sold={Boolean(product.sold)}
    />
  )
}

import type { ReactNode } from 'react'

import { discountPercent, priceOf } from '@/domain/catalogue/product'
import { useTexts } from '@/features/website/site/current-locale'
import type { Product } from '@/payload-types'
import { NoPicture, Picture } from '@/ui/site/picture'

import { catalogueTexts } from '../texts/texts'
import { picturesOf } from './pictures'

interface Props {
  product: Product
  sizes: string
  eager?: boolean
  className: string
}

/** A product's cover, beside its name. */
export function ProductPicture({ product, className, ...picture }: Props): ReactNode {
  const [cover] = picturesOf(product)
  return (
    <div className={`bg-sand relative aspect-[4/5] overflow-hidden ${className}`}>
      {cover ? <Picture source={cover} alt="" {...picture} /> : <NoPicture />}
    </div>
  )
}

/** Goes in a corner of the picture. */
export function Sticker({ product }: { product: Product }): ReactNode {
  const texts = useTexts(catalogueTexts)
  const { cents, beforeCents } = priceOf(product)
  const percent = beforeCents ? discountPercent(beforeCents, cents) : 0
  const state = product.sold ? texts.product.sold : product.held ? texts.product.held : null
  if (!state && percent === 0) return null
  return (
    <span
      className={`absolute top-3 left-3 rounded-full px-3 py-1 text-sm font-semibold text-white ${state ? 'bg-ink' : 'bg-terra-deep'}`}
    >
      {state ?? texts.discount({ count: percent })}
    </span>
  )
}

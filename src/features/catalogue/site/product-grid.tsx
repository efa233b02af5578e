import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'

import { sizeName, catalogueNames } from '@/domain/catalogue/names'
import { priceOf } from '@/domain/catalogue/product'
import { langOf } from '@/domain/translation'
import { useLocale } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import type { Product } from '@/payload-types'

import { productPath } from '../paths'
import { PriceTag } from './price-tag'
import { ProductPicture, Sticker } from './product-picture'

export const GRID = 'grid grid-cols-2 gap-x-4 gap-y-8 md:grid-cols-4 lg:gap-x-6 lg:gap-y-10'
const CARD_WIDTH = '(min-width: 72rem) 16rem, (min-width: 48rem) 23vw, 45vw'

function ProductCard({ product, eager }: { product: Product; eager: boolean }): ReactNode {
  const locale = useLocale()
  return (
    <li className="group relative">
      <ProductPicture
        product={product}
        sizes={CARD_WIDTH}
        eager={eager}
        className="rounded-3xl *:transition-transform *:duration-500 group-hover:*:scale-104"
      />
      <h3 className="mt-3 line-clamp-2 font-sans text-base leading-snug font-semibold tracking-normal text-wrap">
        <SiteLink
          lang={langOf(product, 'name')}
          href={productPath(product)}
          className="after:outline-sage-deep outline-none after:absolute after:inset-0 after:z-10 after:rounded-3xl after:outline-offset-4 focus-visible:after:outline-2"
        >
          {product.name}
        </SiteLink>
      </h3>
      <p className="text-ink-soft mb-1 text-sm">
        {sizeName(product.size, locale)} ·{' '}
        <span className="whitespace-nowrap">{catalogueNames[locale].conditions[product.condition]}</span>
      </p>
      <PriceTag price={priceOf(product)} />
      <Sticker product={product} />
    </li>
  )
}

/** `eager` is how many a phone shows without scrolling. */
export function ProductGrid({ products, eager = 0 }: { products: Product[]; eager?: number }): ReactNode {
  return (
    <ul className={GRID}>
      {products.map((product, index) => (
        <ProductCard key={product.id} product={product} eager={index < eager} />
      ))}
    </ul>
  )
}

/** A row of products inside another page, or nothing when there are none. */
export function ProductShelf({
  title,
  products,
  more,
}: {
  title: string
  products: Product[]
  more: { href: string; label: string }
}): ReactNode {
  if (products.length === 0) return null
  return (
    <section className="page pt-14 sm:pt-20">
      <div className="mb-6 flex flex-wrap items-baseline justify-between gap-x-6">
        <h2 className="title">{title}</h2>
        <SiteLink href={more.href} className="link flex min-h-11 items-center gap-1.5">
          {more.label}
          <ArrowRight size={18} aria-hidden />
        </SiteLink>
      </div>
      <ProductGrid products={products} />
    </section>
  )
}

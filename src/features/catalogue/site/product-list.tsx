import type { ReactNode } from 'react'

import { ClothesLine } from '@/ui/illustrations/clothes-line'

import { listPath } from '../paths'
import type { Listing } from '../queries/products'
import { texts } from '../texts/es'
import { ListSection } from './list-section'
import { GRID, ProductGrid } from './product-grid'

const ANCHOR = 'prendas'
const SKELETON_CARDS = 6

function link(...address: Parameters<typeof listPath>): string {
  return `${listPath(...address)}#${ANCHOR}`
}

function SizeFilter({ type, size, sizes, total }: Listing): ReactNode {
  return (
    <div className="mb-7 flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
      <nav
        aria-label={texts.filter}
        className="-mx-5 flex gap-2 overflow-x-auto px-5 py-1 max-sm:scroll-px-5 sm:flex-wrap"
      >
        {[null, ...sizes].map((each) => (
          <a
            key={each}
            href={link(type, each)}
            className="pill shrink-0"
            aria-current={each === size ? 'true' : undefined}
          >
            {each ?? texts.everySize}
          </a>
        ))}
      </nav>
      <p className="text-ink-soft text-sm">{[texts.count(total), size].filter(Boolean).join(' de ')}</p>
    </div>
  )
}

function Pager({ type, size, page, pages }: Listing): ReactNode {
  return (
    <nav
      aria-label={texts.pages}
      className="mt-12 grid grid-cols-[1fr_auto_1fr] items-center gap-3 text-sm sm:gap-6 sm:text-base"
    >
      {page > 1 && (
        <a href={link(type, size, page - 1)} rel="prev" className="pill justify-self-end">
          {texts.previous}
        </a>
      )}
      <p className="col-start-2">{texts.pageOf(page, pages)}</p>
      {page < pages && (
        <a href={link(type, size, page + 1)} rel="next" className="pill justify-self-start">
          {texts.next}
        </a>
      )}
    </nav>
  )
}

function Empty({ type, size }: Listing): ReactNode {
  return (
    <div className="stitched bg-paper grid justify-items-center gap-4 px-8 py-12 text-center">
      <ClothesLine className="w-72 max-w-full" />
      <h3 className="text-3xl">{size ? texts.emptySize(size) : texts.lists[type].empty}</h3>
      <p className="text-ink-soft">{texts.empty}</p>
      <a href="/contacto" className="button button--quiet">
        {texts.visit}
      </a>
    </div>
  )
}

function Skeleton(): ReactNode {
  return (
    <div role="status" aria-label={texts.loading} className={`${GRID} animate-pulse`}>
      {Array.from({ length: SKELETON_CARDS }, (_, index) => (
        <div key={index} className="*:bg-sand grid gap-3 *:rounded-3xl">
          <div className="aspect-[4/5]" />
          <div className="h-4 w-3/4" />
          <div className="h-4 w-1/3" />
        </div>
      ))}
    </div>
  )
}

export function ProductList({ listing }: { listing: Listing }): ReactNode {
  return (
    <ListSection
      id={ANCHOR}
      title={texts.heading}
      filter={listing.sizes.length > 0 && <SizeFilter {...listing} />}
      skeleton={<Skeleton />}
    >
      {listing.total > 0 ? <ProductGrid products={listing.products} eager={2} /> : <Empty {...listing} />}
      {listing.pages > 1 && <Pager {...listing} />}
    </ListSection>
  )
}

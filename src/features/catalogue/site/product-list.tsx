import type { ReactNode } from 'react'

import { useTexts } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'

import { LIST_ANCHOR } from '../paths'
import type { Listing } from '../queries/search-products'
import { catalogueTexts } from '../texts/texts'
import { EmptyList } from './empty-list'
import { changedList, ListFilters } from './list-filters'
import { ListSection } from './list-section'
import { GRID, ProductGrid } from './product-grid'

const SKELETON_CARDS = 6

function Pager({ listing }: { listing: Listing }): ReactNode {
  const texts = useTexts(catalogueTexts)
  const [{ page }, pages] = [listing.filter, listing.pages]
  return (
    <nav
      aria-label={texts.pages}
      className="mt-12 grid grid-cols-[1fr_auto_1fr] items-center gap-3 text-sm sm:gap-6 sm:text-base"
    >
      {page > 1 && (
        <SiteLink
          href={changedList(listing, { page: page - 1 })}
          rel="prev"
          className="pill justify-self-end"
        >
          {texts.previous}
        </SiteLink>
      )}
      <p className="col-start-2">{texts.pageOf({ count: page, pageCount: pages })}</p>
      {page < pages && (
        <SiteLink
          href={changedList(listing, { page: page + 1 })}
          rel="next"
          className="pill justify-self-start"
        >
          {texts.next}
        </SiteLink>
      )}
    </nav>
  )
}

function Skeleton(): ReactNode {
  const texts = useTexts(catalogueTexts)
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
  const texts = useTexts(catalogueTexts)
  return (
    <ListSection
      id={LIST_ANCHOR}
      title={texts.heading}
      filter={<ListFilters listing={listing} />}
      skeleton={<Skeleton />}
    >
      {listing.total > 0 ? (
        <ProductGrid products={listing.products} eager={2} />
      ) : (
        <EmptyList listing={listing} />
      )}
      {listing.pages > 1 && <Pager listing={listing} />}
    </ListSection>
  )
}

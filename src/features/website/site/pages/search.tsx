import { askedSizes } from '@/domain/catalogue/search-terms'
import { AlertInvitation } from '@/features/alerts/site/alert-invitation'
import { searchPath } from '@/features/catalogue/paths'
import { type Listing, searchProducts } from '@/features/catalogue/queries/search-products'
import { ProductList } from '@/features/catalogue/site/product-list'
import { readFilter } from '@/features/catalogue/site/read-filter'
import { SearchBox } from '@/features/catalogue/site/search-box'
import { texts as words } from '@/features/catalogue/texts/es'
import type { SearchParams } from '@/ui/search-params'

import { readShop, shopWindow } from '../../queries/content'
import type { PageLoader } from '../public-page'
import type { Description } from '../seo'

/** The order makes no other page of it. Search engines are kept from typed searches and from empty filters. */
function describeSearch({ filter, kinds, brands, total }: Listing): Description {
  const { kind, brand, sizes, page, text } = filter
  const title = [
    kinds.find(({ slug, count }) => slug === kind && count > 0)?.name ?? words.search.title,
    brands.find(({ slug, count }) => slug === brand && count > 0)?.name,
    ...sizes,
    page > 1 && words.page(page),
  ]
  return {
    title: title.filter(Boolean).join(', '),
    text: words.search.lead,
    path: searchPath({ ...filter, cheapestFirst: false }),
    unlisted: text !== '' || (total === 0 && searchPath(filter) !== searchPath({})),
  }
}

export const loadSearch: PageLoader<SearchParams> = async (params) => {
  const [listing, shop] = await Promise.all([searchProducts(shopWindow(), readFilter(params)), readShop()])
  return {
    description: describeSearch(listing),
    content: (
      <>
        <header className="page flex justify-between gap-x-12 gap-y-4 pt-5 pb-3 max-md:flex-col sm:pt-10 sm:pb-6 md:items-center">
          <div className="grid grid-cols-1 gap-2">
            <h1 className="text-4xl lg:text-[3.5rem]">{words.search.title}</h1>
            <p className="text-ink-soft text-lg max-sm:hidden">{words.search.lead}</p>
          </div>
          <SearchBox filter={listing.filter} />
        </header>
        <ProductList listing={listing} />
        <div className="page pb-16 sm:pb-24">
          <AlertInvitation shop={shop} sizes={askedSizes(listing.filter)} />
        </div>
      </>
    ),
  }
}

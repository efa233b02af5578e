import { askedSizes } from '@/domain/catalogue/search-terms'
import type { Locale } from '@/domain/locale'
import { AlertInvitation } from '@/features/alerts/site/alert-invitation'
import { searchPath } from '@/features/catalogue/paths'
import { type Listing, searchProducts } from '@/features/catalogue/queries/search-products'
import { listTitle } from '@/features/catalogue/site/list-title'
import { ProductList } from '@/features/catalogue/site/product-list'
import { readFilter } from '@/features/catalogue/site/read-filter'
import { SearchBox } from '@/features/catalogue/site/search-box'
import { catalogueTexts } from '@/features/catalogue/texts/texts'
import type { SearchParams } from '@/ui/search-params'

import { readShop, shopWindow } from '../../queries/content'
import type { PageLoader } from '../public-page'
import type { Description } from '../seo'

/** The order makes no other page of it. Search engines are kept from typed searches and from empty filters. */
function describeSearch({ filter, kinds, brands, total }: Listing, locale: Locale): Description {
  const { kind, brand, text } = filter
  const words = catalogueTexts[locale]
  const names = [
    kinds.find(({ slug, count }) => slug === kind && count > 0)?.name ?? words.search.title,
    brands.find(({ slug, count }) => slug === brand && count > 0)?.name,
  ]
  return {
    title: listTitle(names, filter, locale),
    text: words.search.lead,
    path: searchPath({ ...filter, cheapestFirst: false }),
    unlisted: text !== '' || (total === 0 && searchPath(filter) !== searchPath({})),
  }
}

export const loadSearch: PageLoader<SearchParams> = async (locale, params) => {
  const words = catalogueTexts[locale]
  const [listing, shop] = await Promise.all([
    searchProducts(shopWindow(locale), readFilter(params)),
    readShop(locale),
  ])
  return {
    description: describeSearch(listing, locale),
    address: searchPath(listing.filter),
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

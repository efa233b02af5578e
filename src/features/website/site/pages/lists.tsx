import type { ReactNode } from 'react'

import { discountPercent, type ProductType } from '@/domain/catalogue/product'
import type { Locale } from '@/domain/locale'
import { langOf } from '@/domain/translation'
import { AlertInvitation } from '@/features/alerts/site/alert-invitation'
import { searchPath } from '@/features/catalogue/paths'
import { type Listing, searchProducts } from '@/features/catalogue/queries/search-products'
import { listTitle } from '@/features/catalogue/site/list-title'
import { PriceTag } from '@/features/catalogue/site/price-tag'
import { ProductList } from '@/features/catalogue/site/product-list'
import { readFilter } from '@/features/catalogue/site/read-filter'
import { catalogueTexts } from '@/features/catalogue/texts/texts'
import type { Page } from '@/payload-types'
import { LoneGarment, type Outfit } from '@/ui/illustrations/garment'
import { Rail } from '@/ui/illustrations/scenes'
import { TaggedCardigan } from '@/ui/illustrations/tag'

import { readPages, readShop, readWanted, shopWindow } from '../../queries/content'
import { useTexts } from '../current-locale'
import { Hero } from '../hero'
import { Instagram } from '../instagram'
import type { PageLoader } from '../public-page'
import { PointText, SellInvitation } from '../sections'
import { describeHero, type Description } from '../seo'

interface Params {
  size: string
  page: string
}

const CATEGORY_DRAWINGS: Outfit[] = [
  { name: 'bodysuit', colour: 'sage' },
  { name: 'romper', colour: 'sky' },
  { name: 'dress', colour: 'honey' },
  { name: 'cardigan', colour: 'terra' },
]

function readListing(type: ProductType, { size, page }: Params, locale: Locale): Promise<Listing> {
  return searchProducts(shopWindow(locale), { ...readFilter({ talla: size, pagina: page }), type })
}

function describeList(
  name: string,
  { filter }: Listing,
  hero: Page['arrivals' | 'outlet'],
  locale: Locale,
): Description {
  return describeHero(listTitle([name], filter, locale), searchPath(filter), hero)
}

function Categories({ arrivals }: { arrivals: Page['arrivals'] }): ReactNode {
  return (
    <section className="hemmed bg-sand/60">
      <div className="page band">
        <h2 lang={langOf(arrivals, 'categoriesTitle')} className="title">
          {arrivals.categoriesTitle}
        </h2>
        <ul className="mt-9 grid grid-cols-1 gap-x-12 gap-y-7 sm:grid-cols-2">
          {arrivals.categories.map((category, index) => {
            const outfit = CATEGORY_DRAWINGS[index % CATEGORY_DRAWINGS.length]
            return (
              <li key={index} className="flex items-center gap-5">
                {outfit && (
                  <LoneGarment
                    {...outfit}
                    className="bg-paper size-24 shrink-0 rounded-3xl p-2.5 lg:size-28"
                  />
                )}
                <PointText {...category} />
              </li>
            )
          })}
        </ul>
      </div>
    </section>
  )
}

function PriceExamples({ outlet }: { outlet: Page['outlet'] }): ReactNode {
  const words = useTexts(catalogueTexts)
  return (
    <section className="page band grid grid-cols-1 items-center gap-x-16 gap-y-8 md:grid-cols-2">
      <div className="grid grid-cols-1 gap-4">
        <h2 lang={langOf(outlet.explanation, 'title')} className="title">
          {outlet.explanation.title}
        </h2>
        <p lang={langOf(outlet.explanation, 'text')} className="lead">
          {outlet.explanation.text}
        </p>
      </div>
      <div className="stitched bg-terra-soft p-7 sm:p-10">
        <h3 className="text-2xl">{words.examples.title}</h3>
        <ul className="divide-ink/25 my-3 divide-y divide-dashed">
          {outlet.examples.map((example, index) => (
            <li key={index} className="flex flex-wrap items-baseline gap-x-3 py-3">
              <span lang={langOf(example, 'title')} className="min-w-0 grow font-medium max-lg:basis-full">
                {example.title}
              </span>
              <PriceTag price={{ cents: example.nowCents, beforeCents: example.beforeCents }} />
              <span className="text-terra-deep ml-auto font-semibold">
                {words.discount({ count: discountPercent(example.beforeCents, example.nowCents) })}
              </span>
            </li>
          ))}
        </ul>
        <p className="text-ink-soft text-sm">{words.examples.note}</p>
      </div>
    </section>
  )
}

export const loadArrivals: PageLoader<Params> = async (locale, params) => {
  const words = catalogueTexts[locale]
  const [listing, shop, { arrivals, home, sell }, wanted] = await Promise.all([
    readListing('novedad', params, locale),
    readShop(locale),
    readPages(locale),
    readWanted(locale),
  ])
  return {
    description: describeList(words.lists.novedad.name, listing, arrivals, locale),
    content: (
      <>
        <Hero kicker={words.lists.novedad.name} copy={arrivals} Scene={Rail} tint="bg-sage-soft" compact />
        <ProductList listing={listing} />
        <div className={shop.instagram ? 'page' : 'page pb-14 sm:pb-20'}>
          <AlertInvitation shop={shop} sizes={listing.filter.sizes} />
        </div>
        <Instagram shop={shop} copy={home.instagram} newest={listing.products} />
        <Categories arrivals={arrivals} />
        <div className="page band">
          <SellInvitation sell={sell} wanted={wanted} />
        </div>
      </>
    ),
  }
}

export const loadOutlet: PageLoader<Params> = async (locale, params) => {
  const words = catalogueTexts[locale]
  const [listing, shop, { outlet }] = await Promise.all([
    readListing('outlet', params, locale),
    readShop(locale),
    readPages(locale),
  ])
  return {
    description: describeList(words.lists.outlet.name, listing, outlet, locale),
    content: (
      <>
        <Hero
          kicker={words.lists.outlet.kicker}
          copy={outlet}
          Scene={TaggedCardigan}
          tint="bg-honey-soft"
          compact
        >
          <p lang={langOf(outlet, 'stockNote')} className="text-terra-deep font-medium">
            {outlet.stockNote}
          </p>
        </Hero>
        <ProductList listing={listing} />
        <div className="page">
          <AlertInvitation shop={shop} sizes={listing.filter.sizes} />
        </div>
        <PriceExamples outlet={outlet} />
      </>
    ),
  }
}

import { ChevronDown, Search } from 'lucide-react'
import type { ReactNode } from 'react'

import { sizeSlug } from '@/domain/catalogue/product'
import { AGE_SIZES } from '@/domain/catalogue/sizes'
import { langOf } from '@/domain/translation'
import { useTexts } from '@/features/website/site/current-locale'
import { Menu } from '@/features/website/site/frame/menu'
import { SiteLink } from '@/features/website/site/site-link'

import type { Filter } from '../filter'
import { LIST_ANCHOR, searchPath } from '../paths'
import type { Choice, Listing } from '../queries/search-products'
import { catalogueTexts } from '../texts/texts'
import { Count, SizeLinks } from './size-links'

/** The same list with something changed. A section's page opens at its list, which is below its hero. */
export function changedList({ filter }: Listing, change: Partial<Filter>): string {
  return searchPath({ ...filter, page: 1, ...change }) + (filter.type ? `#${LIST_ANCHOR}` : '')
}

function Sizes({ listing }: { listing: Listing }): ReactNode {
  const { filter, sizes, inEverySize } = listing
  // A size with nothing in it stays, and leads to where there may be some. «0-24 meses» is found under the others.
  const links = sizes
    .map((each) => ({ ...each, chosen: filter.sizes.includes(each.size) }))
    .filter(({ size, count, chosen }) => count > 0 || chosen || AGE_SIZES.some((age) => age === size))
    .map((each) => ({ ...each, href: changedList(listing, { sizes: [each.size] }) }))
  const every = { size: null, count: inEverySize, chosen: filter.sizes.length === 0 }
  return <SizeLinks links={[{ ...every, href: changedList(listing, { sizes: [] }) }, ...links]} />
}

interface Option {
  name: string
  href: string
  chosen: boolean
  count?: number
  lang?: 'es'
}

function Dropdown({ label, options }: { label: string; options: Option[] }): ReactNode {
  const chosen = options.slice(1).find((option) => option.chosen)
  return (
    <Menu name="filters" className="group min-w-0">
      <summary
        className={`pill max-w-full cursor-pointer gap-1 pr-3 text-[0.9375rem] ${chosen ? 'border-ink bg-ink text-white' : 'group-open:bg-sand'}`}
      >
        <span className="truncate">
          {chosen && <span className="sr-only">{label}: </span>}
          <span lang={chosen?.lang}>{chosen?.name ?? label}</span>
        </span>
        <ChevronDown size={16} aria-hidden className="shrink-0 transition-transform group-open:rotate-180" />
      </summary>
      <nav
        aria-label={label}
        className="card absolute inset-x-0 top-full mt-2 z-20 flex max-h-[55dvh] max-w-2xl flex-wrap gap-2 overflow-y-auto p-4"
      >
        {options.map(({ name, href, count, ...option }) => (
          <SiteLink
            key={href}
            href={href}
            rel="nofollow"
            aria-current={option.chosen ? 'true' : undefined}
            className="pill relative max-w-full"
          >
            <span lang={option.lang} className="truncate">
              {name}
            </span>{' '}
            {count !== undefined && <Count count={count} />}
          </SiteLink>
        ))}
      </nav>
    </Menu>
  )
}

function ChoiceDropdown(props: { listing: Listing; field: 'kind' | 'brand'; choices: Choice[] }): ReactNode {
  const texts = useTexts(catalogueTexts)
  const { listing, field, choices } = props
  const asked = listing.filter[field]
  const { label, every } = texts.search[field]
  if (choices.length === 0) return null
  const options = [{ slug: '', name: every }, ...choices].map(({ slug, ...choice }) => ({
    ...choice,
    lang: langOf(choice, 'name'),
    href: changedList(listing, { [field]: slug }),
    chosen: slug === asked,
  }))
  return <Dropdown label={label} options={options} />
}

function Refinements({ listing }: { listing: Listing }): ReactNode {
  const texts = useTexts(catalogueTexts)
  const { label, newest, cheapest } = texts.search.order
  const orders = [false, true].map((cheapestFirst) => ({
    name: cheapestFirst ? cheapest : newest,
    href: changedList(listing, { cheapestFirst }),
    chosen: cheapestFirst === listing.filter.cheapestFirst,
  }))
  return (
    <div className="relative flex min-w-0 grow flex-wrap gap-2 max-sm:basis-full">
      <ChoiceDropdown listing={listing} field="kind" choices={listing.kinds} />
      <ChoiceDropdown listing={listing} field="brand" choices={listing.brands} />
      <Dropdown label={label} options={orders} />
    </div>
  )
}

export function ListFilters({ listing }: { listing: Listing }): ReactNode {
  const texts = useTexts(catalogueTexts)
  const { filter, total } = listing
  const { type, sizes, kind, brand, text } = filter
  const [months, ...others] = sizes.map(sizeSlug)
  const isFiltered = sizes.length > 0 || kind || brand || text
  return (
    <div className="mb-3 grid grid-cols-1 gap-2 sm:mb-6 sm:gap-3">
      <Sizes listing={listing} />
      <div className="flex flex-wrap items-center justify-between gap-x-5 text-sm">
        {!type && <Refinements listing={listing} />}
        <p className="text-ink-soft py-3">
          {months && others.length === 0
            ? texts.foundInSize({ count: total, months })
            : texts.found({ count: total })}
        </p>
        {type && (
          <SiteLink href={searchPath({ sizes })} className="link flex min-h-11 items-center gap-1.5">
            <Search size={16} aria-hidden />
            {texts.search.everywhere}
          </SiteLink>
        )}
        {!type && isFiltered && (
          <SiteLink href={searchPath({})} className="link flex min-h-11 items-center">
            {texts.search.clear}
          </SiteLink>
        )}
      </div>
    </div>
  )
}

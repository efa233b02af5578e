import type { ReactNode } from 'react'

import { sizeName } from '@/domain/catalogue/names'
import { sizeSlug } from '@/domain/catalogue/product'
import { ALERT_ANCHOR } from '@/features/alerts/paths'
import { useLocale } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import { ClothesLine } from '@/ui/illustrations/clothes-line'

import { LIST_ANCHOR, searchPath } from '../paths'
import type { Listing } from '../queries/search-products'
import type { es } from '../texts/es'
import { catalogueTexts } from '../texts/texts'

function titleOf({ filter: { type, sizes, kind, brand, text } }: Listing, texts: typeof es): string {
  const [months] = sizes.map(sizeSlug)
  if (type) return months ? texts.lists[type].emptySize({ months }) : texts.lists[type].empty
  if (text || kind || brand || sizes.length > 1) return texts.search.empty
  return months ? texts.emptySize({ months }) : texts.lists.novedad.empty
}

/** The nearest list that has something. */
function wayOut(
  { filter, inBothSections, inEverySize, nearest }: Listing,
  texts: typeof es,
): { href: string; label: string } | null {
  if (filter.type && inBothSections > 0) {
    const other = filter.type === 'outlet' ? 'novedad' : 'outlet'
    const href = `${searchPath({ ...filter, type: other })}#${LIST_ANCHOR}`
    return { href, label: texts.lists[other].see({ count: inBothSections }) }
  }
  if (nearest) return { href: searchPath(nearest), label: texts.search.see(nearest) }
  if (inEverySize === 0) return null
  return { href: searchPath({ ...filter, sizes: [] }), label: texts.inOtherSizes({ count: inEverySize }) }
}

export function EmptyList({ listing }: { listing: Listing }): ReactNode {
  const locale = useLocale()
  const texts = catalogueTexts[locale]
  const { nearest } = listing
  const way = wayOut(listing, texts)
  return (
    <div className="stitched bg-paper grid grid-cols-1 justify-items-center gap-4 px-8 py-10 text-center">
      <ClothesLine className="w-48 max-w-full sm:w-64" />
      <h3 className="text-3xl">{titleOf(listing, texts)}</h3>
      <p className="text-ink-soft">
        {nearest
          ? texts.search.nearest({
              text: nearest.text,
              sizes: nearest.sizes.map((size) => sizeName(size, locale)),
            })
          : texts.empty}
      </p>
      <div className="actions justify-center">
        {way && (
          <SiteLink href={way.href} className="button">
            {way.label}
          </SiteLink>
        )}
        <a href={`#${ALERT_ANCHOR}`} className="button button--quiet">
          {texts.alertMe}
        </a>
        <SiteLink href="/contacto" className="button button--quiet">
          {texts.visit}
        </SiteLink>
      </div>
    </div>
  )
}

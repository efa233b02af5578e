import type { ReactNode } from 'react'

import { ALERT_ANCHOR } from '@/features/alerts/paths'
import { ClothesLine } from '@/ui/illustrations/clothes-line'

import { LIST_ANCHOR, searchPath } from '../paths'
import type { Listing } from '../queries/search-products'
import { texts } from '../texts/es'

function titleOf({ filter: { type, sizes, kind, brand, text } }: Listing): string {
  const [size] = sizes
  if (type) return size ? texts.lists[type].emptySize(size) : texts.lists[type].empty
  if (text || kind || brand || sizes.length > 1) return texts.search.empty
  return size ? texts.emptySize(size) : texts.lists.novedad.empty
}

/** The nearest list that has something. */
function wayOut({
  filter,
  inBothSections,
  inEverySize,
  nearest,
}: Listing): { href: string; label: string } | null {
  if (filter.type && inBothSections > 0) {
    const other = filter.type === 'outlet' ? 'novedad' : 'outlet'
    const href = `${searchPath({ ...filter, type: other })}#${LIST_ANCHOR}`
    return { href, label: texts.lists[other].see(inBothSections) }
  }
  if (nearest) return { href: searchPath(nearest), label: texts.search.see(nearest.count) }
  if (inEverySize === 0) return null
  return { href: searchPath({ ...filter, sizes: [] }), label: texts.inOtherSizes(inEverySize) }
}

export function EmptyList({ listing }: { listing: Listing }): ReactNode {
  const way = wayOut(listing)
  return (
    <div className="stitched bg-paper grid grid-cols-1 justify-items-center gap-4 px-8 py-10 text-center">
      <ClothesLine className="w-48 max-w-full sm:w-64" />
      <h3 className="text-3xl">{titleOf(listing)}</h3>
      <p className="text-ink-soft">{listing.nearest ? texts.search.nearest(listing.nearest) : texts.empty}</p>
      <div className="actions justify-center">
        {way && (
          <a href={way.href} className="button">
            {way.label}
          </a>
        )}
        <a href={`#${ALERT_ANCHOR}`} className="button button--quiet">
          {texts.alertMe}
        </a>
        <a href="/contacto" className="button button--quiet">
          {texts.visit}
        </a>
      </div>
    </div>
  )
}

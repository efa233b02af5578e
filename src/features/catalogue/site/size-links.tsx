import type { ReactNode } from 'react'

import { sizeName } from '@/domain/catalogue/names'
import type { Size } from '@/domain/catalogue/product'
import { formatCentimetres } from '@/domain/catalogue/sizes'
import { useLocale, useTexts } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'

import { catalogueTexts } from '../texts/texts'

export interface SizeLink {
  /** Null for every size. */
  size: Size | null
  href: string
  count?: number
  chosen?: boolean
}

const TAG =
  'border-ink/25 bg-paper hover:bg-sand aria-[current]:border-ink aria-[current]:bg-ink group grid min-h-14 shrink-0 content-center rounded-2xl border min-w-20 px-3 py-1.5 text-center leading-snug whitespace-nowrap aria-[current]:text-white lg:grow lg:px-2'

/** Months over centimetres. A phone swipes through them. */
export function SizeLinks({ links }: { links: SizeLink[] }): ReactNode {
  const locale = useLocale()
  const texts = catalogueTexts[locale]
  return (
    <nav
      aria-label={texts.filter}
      className="relative -mx-5 flex gap-2 overflow-x-auto px-5 py-1 [scrollbar-width:none] max-sm:scroll-px-5 sm:max-lg:grid sm:max-lg:grid-cols-4 lg:flex-wrap"
    >
      {links.map(({ size, href, count, chosen }) => (
        <SiteLink
          key={size}
          href={href}
          aria-current={chosen ? 'true' : undefined}
          className={count === 0 ? `${TAG} border-dashed bg-transparent` : TAG}
        >
          <span className="font-semibold">{size ? sizeName(size, locale) : texts.everySize}</span>{' '}
          <span className="text-ink-soft group-aria-[current]:text-cream flex items-center justify-center gap-1.5 text-xs">
            {size && formatCentimetres(size)} {count !== undefined && <Count count={count} />}
          </span>
        </SiteLink>
      ))}
    </nav>
  )
}

export function Count({ count }: { count: number }): ReactNode {
  const texts = useTexts(catalogueTexts)
  return (
    <span className="bg-sand text-ink inline-block min-w-5 rounded-full px-1.5 text-center text-xs leading-5 font-semibold">
      {count}
      <span className="sr-only"> {texts.counted({ count })}</span>
    </span>
  )
}

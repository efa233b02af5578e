import type { Metadata } from 'next'

import { pathIn, LOCALES, type Locale, type Localized } from '@/domain/locale'
import { stretchesOn, WEEKDAYS } from '@/domain/opening/hours'
import { capitalised, oneLine } from '@/domain/text'
import { sourceOf } from '@/features/photos/queries/sources'
import type { Photo, Shop } from '@/payload-types'
import { environment } from '@/platform/settings/environment'

import { readShopOrBare } from '../queries/content'
import { shopLinks } from './shop-links'

const SHARE_IMAGE = '/share.png'

export interface Description {
  title: string
  text: string
  /** In Spanish. */
  path: string
  image?: string
  /** Not for search engines. */
  unlisted?: boolean
}

export function absolute(path: string): string {
  return new URL(path, environment().siteUrl).href
}

/** A page whose lead and photo are what a shared link shows. */
export function describeHero(
  title: string,
  path: string,
  hero: { lead: string; photo?: number | Photo | null },
): Description {
  return { title, path, text: hero.lead, image: sourceOf(hero.photo)?.src }
}

/** A page's address in each language, for search engines. */
export function translationsOf(path: string): Localized<string> & { 'x-default': string } {
  return { es: absolute(path), eu: absolute(pathIn('eu', path)), 'x-default': absolute(path) }
}

export async function metadataOf(description: Description, locale: Locale): Promise<Metadata> {
  const { title, text, path, image = SHARE_IMAGE, unlisted } = description
  const { name, basque } = await readShopOrBare(locale)
  const url = absolute(pathIn(locale, path))
  const others = basque ? LOCALES.filter((each) => each !== locale) : []
  return {
    title: { absolute: path === '/' ? `${name} · ${title}` : `${title} · ${name}` },
    description: oneLine(text),
    alternates: { canonical: url, languages: basque && !unlisted ? translationsOf(path) : undefined },
    robots: unlisted ? { index: false } : undefined,
    openGraph: {
      type: 'website',
      locale: `${locale}_ES`,
      alternateLocale: others.map((other) => `${other}_ES`),
      siteName: name,
      title,
      description: oneLine(text),
      url,
      images: absolute(image),
    },
    twitter: { card: 'summary_large_image' },
  }
}

export function storeData(shop: Shop, locale: Locale): object {
  const usual = WEEKDAYS.flatMap((weekday) =>
    stretchesOn(shop.hours ?? {}, weekday).map((stretch) => ({
      dayOfWeek: capitalised(weekday),
      ...stretch,
    })),
  )
  const closed = (shop.closures ?? []).map(({ from, to }) => ({
    validFrom: from,
    validThrough: to,
    opens: '00:00',
    closes: '00:00',
  }))
  return {
    '@type': 'ClothingStore',
    '@id': absolute('/#tienda'),
    name: shop.name,
    url: absolute(pathIn(locale, '/')),
    image: absolute(SHARE_IMAGE),
    address: shop.address
      ? { '@type': 'PostalAddress', streetAddress: shop.address, addressCountry: 'ES' }
      : undefined,
    telephone: shop.phone ?? undefined,
    email: shop.email ?? undefined,
    sameAs: shopLinks(shop, locale).instagram ?? undefined,
    openingHoursSpecification: [...usual, ...closed].map((hours) => ({
      '@type': 'OpeningHoursSpecification',
      ...hours,
    })),
  }
}

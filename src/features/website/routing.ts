// Read by next.config.ts. Every address of the site is rewritten to a route under `app/site/[locale]`. That dynamic
// segment is also what lets Next cache a page at its first request instead of needing the database to build.
import type { NextConfig } from 'next'

import { LOCALES, pathIn } from '../../domain/locale'
import { ABOUT_LINKS, LEGAL_LINKS, SEARCH_LINK, SECTION_LINKS } from './site/navigation'

type Rewrites = Awaited<ReturnType<NonNullable<NextConfig['rewrites']>>>
type Rewrite = Extract<Rewrites, unknown[]>[number]

const CACHED = '/cached'

const UNCACHED = '/uncached'

const EVERY_SIZE = 'todas'

/** A page that reads the query string cannot be cached, so a list's filter and page become path segments. */
function listRewrites(source: string): Rewrite[] {
  const size = { type: 'query', key: 'talla', value: '(?<size>\\d{1,2}-\\d{1,2})' } as const
  const page = { type: 'query', key: 'pagina', value: '(?<page>[1-9]\\d{0,3})' } as const
  return [
    { source, has: [size, page], destination: `${CACHED}${source}/:size/:page` },
    { source, has: [size], destination: `${CACHED}${source}/:size/1` },
    { source, has: [page], destination: `${CACHED}${source}/${EVERY_SIZE}/:page` },
    { source, destination: `${CACHED}${source}/${EVERY_SIZE}/1` },
  ]
}

/** Only the unfiltered list is kept. What a link from Instagram adds to the address is no filter. */
function searchRewrites(source: string): Rewrite[] {
  const filters = ['talla', 'tipo', 'marca', 'q', 'orden', 'pagina']
  return [
    { source, missing: filters.map((key) => ({ type: 'query', key })), destination: CACHED + source },
    { source, destination: UNCACHED + source },
  ]
}

const PAGES: Rewrite[] = [
  { source: '/', destination: CACHED },
  ...[...ABOUT_LINKS, ...LEGAL_LINKS].map(({ href: source }) => ({
    source,
    destination: CACHED + source,
  })),
  ...searchRewrites(SEARCH_LINK.href),
  ...SECTION_LINKS.flatMap(({ href }) => listRewrites(href)),
  { source: '/prenda/:id([1-9]\\d{0,8}){-:name([^/]*)}?', destination: `${CACHED}/prenda/:id` },
]

const PRIVATE_PAGES: Rewrite[] = ['/auth', '/avisame', '/cuenta', '/v', '/vista-previa'].map((start) => ({
  source: `${start}/:rest*`,
  destination: `${start}/:rest*`,
}))

function inEachLocale(rewrites: Rewrite[]): Rewrite[] {
  return LOCALES.flatMap((locale) =>
    rewrites.map((rewrite) => ({
      ...rewrite,
      source: pathIn(locale, rewrite.source),
      destination: `/site/${locale}${rewrite.destination}`,
    })),
  )
}

export const SITE_REWRITES: Rewrites = {
  beforeFiles: [],
  afterFiles: inEachLocale([...PAGES, ...PRIVATE_PAGES]),
  fallback: [
    { source: '/eu/:unknown*', destination: `/site/eu${CACHED}/no-encontrada` },
    // An unknown address under a private one has been rewritten already.
    { source: '/site/eu/:unknown*', destination: `/site/eu${CACHED}/no-encontrada` },
    { source: '/:unknown*', destination: `/site/es${CACHED}/no-encontrada` },
  ],
}

export const SITE_REDIRECTS: Record<string, string> = {
  '/site/:inner*': '/',
  '/favicon.ico': '/icon.png',
  ...Object.fromEntries(
    LOCALES.flatMap((locale): [string, string][] => [
      [pathIn(locale, '/cliente'), pathIn(locale, '/cuenta')],
      [pathIn(locale, '/perfil'), pathIn(locale, '/cuenta?section=datos')],
    ]),
  ),
}

export const SITE_HEADERS = [
  // Browsers and proxies ask every time (and mostly get a 304), so nothing between us keeps a sold garment.
  ...[...new Set(inEachLocale(PAGES).map(({ source }) => source))].map((source) => ({
    source,
    headers: [{ key: 'Cache-Control', value: 'public, max-age=0, must-revalidate' }],
  })),
  // A valuation's private link: its address is its key.
  ...LOCALES.map((locale) => ({
    source: pathIn(locale, '/v/:token'),
    headers: [
      { key: 'Referrer-Policy', value: 'no-referrer' },
      { key: 'X-Robots-Tag', value: 'noindex, nofollow' },
    ],
  })),
]

// Read by next.config.ts. The public pages live under a dynamic segment, which is what lets Next cache
// them at their first request instead of needing the database to build.
import type { NextConfig } from 'next'

import { ABOUT_LINKS, LEGAL_LINKS, SEARCH_LINK, SECTION_LINKS } from './site/navigation'

type Rewrites = Awaited<ReturnType<NonNullable<NextConfig['rewrites']>>>
type Rewrite = Extract<Rewrites, unknown[]>[number]

const CACHED = '/cached/es'

const UNCACHED = '/uncached/es'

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

export const SITE_REWRITES: Rewrites = {
  beforeFiles: [],
  afterFiles: PAGES,
  fallback: [{ source: '/:unknown*', destination: `${CACHED}/no-encontrada` }],
}

export const SITE_REDIRECTS = {
  '/cached/:inner*': '/',
  '/uncached/:inner*': '/',
  '/favicon.ico': '/icon.png',
}

/** Browsers and proxies ask every time (and mostly get a 304), so nothing between us keeps a sold garment. */
export const SITE_HEADERS = [...new Set(PAGES.map(({ source }) => source))].map((source) => ({
  source,
  headers: [{ key: 'Cache-Control', value: 'public, max-age=0, must-revalidate' }],
}))

import { type Locale, localeOfPath } from '@/domain/locale'

/** Next shows a layout or an action only headers, so the server writes in this one what address was asked for. */
export const ADDRESS_HEADER = 'x-berriro-address'

/** The path and query as the browser shows them: before any rewrite, and without the router's own parameter. */
export function addressOf(headers: Headers): string {
  const [path = '/', ...query] = (headers.get(ADDRESS_HEADER) ?? '/').split('?')
  const params = new URLSearchParams(query.join('?'))
  params.delete('_rsc')
  return params.size > 0 ? `${path}?${params.toString()}` : path
}

/** The language of the page that was asked for, or that an action was posted to. */
export function localeOf({ headers }: { headers: Headers }): Locale {
  return localeOfPath(headers.get(ADDRESS_HEADER) ?? '/')
}

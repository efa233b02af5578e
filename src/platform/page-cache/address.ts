import { SIZES, sizeSlug } from '@/domain/catalogue/product'

/** What Instagram, newsletters and advertisements add to a link. No page reads it. */
const TRACKING = /^(utm_\w+|fbclid|gclid|igsh|igshid)=/

const SIZE = `talla=(${SIZES.map(sizeSlug).join('|')})`
const PAGE = 'pagina=[1-9]\\d?'

/** As the site's own links write them. They are few, so nobody's searching pushes pages out of the cache. */
const COMMON_QUERY = new RegExp(`^(${SIZE}|${PAGE}|${SIZE}&${PAGE})$`)

export function withoutTracking(address: string): string {
  const start = address.indexOf('?')
  if (start === -1) return address
  const parameters = address.slice(start + 1).split('&')
  const query = parameters.filter((parameter) => !TRACKING.test(parameter)).join('&')
  return address.slice(0, start) + (query && `?${query}`)
}

/** Whether many visitors ask for this very address: it has no query, or only a list's size and page. */
export function isCommon(address: string): boolean {
  const start = address.indexOf('?')
  return start === -1 || COMMON_QUERY.test(address.slice(start + 1))
}

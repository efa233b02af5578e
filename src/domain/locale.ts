/** The languages that the site speaks. A client's mail has two more: see `Language`. */
export const LOCALES = ['es', 'eu'] as const

export type Locale = (typeof LOCALES)[number]

/** One of something for each of them, so that a missing Basque text fails to compile. */
export type Localized<Value> = Record<Locale, Value>

/** In any case, as Next matches addresses. */
const BASQUE_PREFIX = /^\/eu(?=$|[/?#])/i

export function localeOfPath(path: string): Locale {
  return BASQUE_PREFIX.test(path) ? 'eu' : 'es'
}

/** The same page, with its query and fragment, in that language. `path` may be in either. */
export function pathIn(locale: Locale, path: string): string {
  const rest = path.replace(BASQUE_PREFIX, '').replace(/^\/(?=$|[?#])/, '')
  if (locale === 'eu') return `/eu${rest}`
  return rest.startsWith('/') ? rest : `/${rest}`
}

import { visible } from './text'

/**
 * Text as search compares it: no case, no accents, and none of the characters that SQL's LIKE
 * would read as wildcards.
 */
export function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}@.-]+/gu, ' ')
    .trim()
}

/** A phone's digits, without Spain's prefix, so that any spacing finds it. */
export function phoneDigits(phone: string): string {
  return phone
    .replace(/[^\d+]/g, '')
    .replace(/^(\+|00)34/, '')
    .replaceAll('+', '')
}

const MAX_QUERY_LENGTH = 100
const MATCHES_NOTHING = '#'

/** What a typed query must be turned into to be looked for in a folded column. */
export function foldQuery(typed: string): string {
  const query = visible(typed).trim().slice(0, MAX_QUERY_LENGTH)
  if (query === '') return ''
  const folded = /^\+?[\d\s().\p{Dash}]+$/u.test(query) ? phoneDigits(query) : fold(query)
  return folded || MATCHES_NOTHING
}

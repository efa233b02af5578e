// What to offer when a search finds nothing. Names are short, so «vestido niña» fails as often as «vestdo» does.
import type { Locale } from '../locale'
import { fold } from '../search'
import type { Size } from './product'
import { hasWordOf, typedWords, wordTerm } from './search-terms'

export interface Search {
  text: string
  sizes: Size[]
}

/** Shorter words are too often one letter from another: «niña» and «niño», «rosa» and «roja». */
const SHORTEST_MENDED = 5

/** A letter too many, too few or wrong, or two that changed places. */
function isOneSlip(typed: string, word: string): boolean {
  let at = 0
  while (at < typed.length && typed[at] === word[at]) at += 1
  const [a, b] = [typed.slice(at), word.slice(at)]
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2)
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || swapped === b
}

function meantBy(typed: string, known: string[], locale: Locale): string | undefined {
  if (known.includes(typed)) return typed
  const term = wordTerm(typed, locale)
  const forms = [typed, ...term.beginnings].filter(({ length }) => length >= SHORTEST_MENDED)
  return (
    known.find((word) => hasWordOf(term, word)) ??
    known.find((word) => forms.some((form) => isOneSlip(form, word)))
  )
}

/**
 * Looser searches, the closest first, in the words of `names` and as they spell them. Of several words the first is
 * kept longest, since Spanish names the garment before describing it.
 */
export function looserSearches({ text, sizes }: Search, names: string[], locale: Locale = 'es'): Search[] {
  const spellings = new Set(names.flatMap((name) => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []))
  const spelt = new Map([...spellings].map((word) => [fold(word), word]))
  const known = [...spelt.keys()]
  const words = typedWords(text).flatMap((word) => spelt.get(meantBy(word, known, locale) ?? '') ?? [])
  const [first = ''] = words
  return [
    { text: words.join(' '), sizes },
    { text: first, sizes },
    { text: '', sizes },
    { text: first, sizes: [] },
  ].filter((search) => search.text || search.sizes.length > 0)
}

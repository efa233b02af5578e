import type { Locale } from '../locale'
import { fold } from '../search'
import { basqueForms, inSpanish } from './basque-words'
import type { Size } from './product'
import { AGE_SIZES, CENTIMETRES, fitting, monthsOf, sizesWithin, type Span } from './sizes'

export const MAX_SEARCH_LENGTH = 100

/** One thing that was asked for. A garment has it if it is of one of the sizes, or has a word that is or begins so. */
export interface Term {
  sizes: Size[]
  words: string[]
  beginnings: string[]
}

const NOTHING: Term = { sizes: [], words: [], beginnings: [] }

const FILLERS = new Set(
  [
    'a al con de del el en la las los o para por un una y bebe bebes prenda prendas ropa talla tallas mes meses',
    'arte arteko bat edo eta haur haurra haurrentzako haurtxo haurtxoa haurtxoentzako arropa arropak',
    'jantzi jantzia jantziak neurri neurria neurriko neurrikoa taila hilabete hilabeteko koloreko',
  ].flatMap((words) => words.split(' ')),
)

/** `talla 86`, `t86`, `80-86 cm`, `de 3 a 6 meses`, `6m`, `2 años`, `6 hilabete`, `2 urteko`. */
const MEASURE =
  /\b(tallas?[ .-]*|t[ .-]*)?(\d{1,3})(?:(?: ?- ?| a )(\d{1,3}))? ?(cm|centimetros?|mes(?:es)?|m|an(?:it)?os?|(?:hilabete|urte)[a-z]*)?\b/g

function sizesOf(numbers: Span, unit = ''): Size[] {
  if (/^(an|urte)/.test(unit)) return sizesWithin([numbers[0] * 12, numbers[1] * 12], monthsOf)
  const isHeight = unit ? unit.startsWith('c') : numbers[0] > monthsOf('24-36 meses')[1]
  return sizesWithin(numbers, isHeight ? (size) => CENTIMETRES[size] : monthsOf)
}

/** Any of the sizes that were named will do. A number alone may also be part of a name, as in «pack de 3». */
function sizeTerm(measures: RegExpExecArray[]): Term {
  const sizes = measures.flatMap(([, , from, to = from, unit]) => sizesOf([Number(from), Number(to)], unit))
  const words = measures.flatMap(([all, , from]) => (all.trim() === from ? from : []))
  return { ...NOTHING, sizes: fitting(sizes), words }
}

/** What its singular and its plural begin with. */
function stemsOf(word: string): string[] {
  const [, likeBody] = /^(.{3,}?)(?:ies|[iy]s?)$/.exec(word) ?? []
  if (likeBody) return [`${likeBody}y`, `${likeBody}i`]
  const [, likeDisfraz] = /^(.{2,})(?:z|ces)$/.exec(word) ?? []
  if (likeDisfraz) return [`${likeDisfraz}z`, `${likeDisfraz}c`]
  return [/^(.{3,}?)e?s$/.exec(word)?.[1] ?? word]
}

/** A Basque page also shows Spanish names, so both languages count there. */
export function wordTerm(word: string, locale: Locale = 'es'): Term {
  if (word.length < 3) return { ...NOTHING, words: [word] }
  if (locale === 'es') return { ...NOTHING, beginnings: stemsOf(word) }
  const words = basqueForms(word)
  return { ...NOTHING, words, beginnings: [word, ...inSpanish(words)].flatMap(stemsOf) }
}

export function hasWordOf({ words, beginnings }: Term, text: string): boolean {
  return fold(text)
    .split(/[ .-]/)
    .some((word) => words.includes(word) || beginnings.some((start) => word.startsWith(start)))
}

/** Folded, with each way to write a range or an age made into one that `MEASURE` reads. */
function normalised(typed: string): string {
  return fold(typed.replace(/(?<=\d)( ?[/\p{Dash}] ?|e?tik )(?=\d)/gu, '-'))
    .replace(/\b(recien nacid[oa]s?|jaio ?berri[a-z]*)\b/g, '0 m')
    .replace(/\burte ?(bete|bat)[a-z]*/g, '1 urte')
    .replace(/(?<=\d)e?(koa?k?|ra)\b/g, '')
}

/** Folded, without its measures and fillers. */
export function typedWords(typed: string): string[] {
  const words = new Set(
    normalised(typed)
      .replace(MEASURE, ' ')
      .match(/[\p{L}\p{N}]+/gu),
  )
  return [...words].filter((word) => !FILLERS.has(word))
}

/** The sizes that a search is about: those that it names, or else those that were chosen beside it. */
export function askedSizes({ text, sizes }: { text: string; sizes: Size[] }): Size[] {
  const named = sizeTerm([...normalised(text).matchAll(MEASURE)]).sizes
  return named.length > 0 ? AGE_SIZES.filter((size) => named.includes(size)) : sizes
}

/** What a parent typed, as terms that must all hold. They are folded, and have only letters and digits. */
export function searchTerms(typed: string, locale?: Locale): Term[] {
  const text = normalised(typed)
  if (!/[\p{L}\p{N}]/u.test(text)) return typed.trim() ? [NOTHING] : []
  const measures = [...text.matchAll(MEASURE)]
  const terms = typedWords(typed).map((word) => wordTerm(word, locale))
  return measures.length > 0 ? [sizeTerm(measures), ...terms] : terms
}

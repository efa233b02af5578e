// The owner's texts are stored in Spanish, each beside an optional Basque: `title` and `titleEu`.
import { lengthOf, type TextTree } from './legal'

/** The Basque of whole Spanish texts. It goes by their exact words, so it never stands in for a text that has changed. */
export type Glossary = ReadonlyMap<string, string>

type Holder = Record<string, unknown>

/** What `inBasque` adds to its copy. */
interface Translated {
  spanish?: Holder
  leftInSpanish?: string[]
}

export function basqueName(name: string): string {
  return `${name}Eu`
}

/** An editor that has been emptied still holds a paragraph. */
function isWritten(text: unknown): boolean {
  if (typeof text !== 'object' || text === null) return Boolean(text)
  return lengthOf((text as { root: TextTree }).root) > 0
}

/** The owner's own Basque, or else the glossary's, if it has every line. A blank or a bare figure is the same in both languages. */
export function basqueOf(glossary: Glossary, holder: object, name: string): unknown {
  const { [name]: spanish, [basqueName(name)]: own } = holder as Holder
  if (!isWritten(spanish)) return spanish ?? null
  if (isWritten(own)) return own
  if (typeof spanish !== 'string') return undefined
  const lines = spanish.split('\n').map((line) => glossary.get(line) ?? (/\p{L}/u.test(line) ? null : line))
  return lines.includes(null) ? undefined : lines.join('\n')
}

export function lacksBasque(glossary: Glossary, holder: object, name: string): boolean {
  return basqueOf(glossary, holder, name) === undefined
}

/** Whether the owner has written any Basque in it, at any depth. */
export function hasOwnBasque(doc: unknown): boolean {
  if (typeof doc !== 'object' || doc === null) return false
  return Object.entries(doc).some(([name, value]) =>
    name.endsWith(basqueName('')) ? isWritten(value) : hasOwnBasque(value),
  )
}

/** A copy with those texts in Basque. What has none stays in Spanish, and `langOf` says so. */
export function inBasque<Doc extends object>(glossary: Glossary, holder: Doc, names: string[]): Doc {
  const leftInSpanish = names.filter((name) => lacksBasque(glossary, holder, name))
  const texts = names.map((name) => [name, basqueOf(glossary, holder, name) ?? (holder as Holder)[name]])
  const spanish = Object.fromEntries(names.map((name) => [name, (holder as Holder)[name]]))
  return { ...holder, ...(Object.fromEntries(texts) as Holder), spanish, leftInSpanish }
}

/** The `lang` attribute for a text that was read for a Basque page and is in Spanish. */
export function langOf<Doc extends object>(holder: Doc, name: keyof Doc & string): 'es' | undefined {
  return (holder as Translated).leftInSpanish?.includes(name) ? 'es' : undefined
}

/** The text as it is stored, whichever language it was read in. Addresses are made from it. */
export function spanishOf<Doc extends object, Name extends keyof Doc & string>(
  holder: Doc,
  name: Name,
): Doc[Name] {
  return ((holder as Translated).spanish?.[name] ?? holder[name]) as Doc[Name]
}

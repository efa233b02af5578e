// The owner's texts are stored in Spanish, each beside an optional Basque: `title` and `titleEu`.
import { lengthOf, type TextTree } from './legal'

/** The Basque of whole Spanish texts. It goes by their exact words, so it never stands in for a text that has changed. */
export type Glossary = ReadonlyMap<string, string>

type Holder = Record<string, unknown>

export function basqueName(name: string): string {
  return `${name}Eu`
}

/** An editor that has been emptied still holds a paragraph. */
function isWritten(text: unknown): boolean {
  if (typeof text !== 'object' || text === null) return Boolean(text)
  return lengthOf((text as { root: TextTree }).root) > 0
}

/** The owner's own Basque, or else the glossary's. A blank or a bare figure is the same in both languages. */
function basqueOf(glossary: Glossary, holder: object, name: string): unknown {
  const { [name]: spanish, [basqueName(name)]: own } = holder as Holder
  if (!isWritten(spanish)) return spanish ?? null
  if (isWritten(own)) return own
  if (typeof spanish !== 'string') return undefined
  return glossary.get(spanish) ?? (/\p{L}/u.test(spanish) ? undefined : spanish)
}

export function lacksBasque(glossary: Glossary, holder: object, name: string): boolean {
  return basqueOf(glossary, holder, name) === undefined
}

/** A copy with those texts in Basque. What has none stays in Spanish, and `langOf` says so. */
export function inBasque<Doc extends object>(glossary: Glossary, holder: Doc, names: string[]): Doc {
  const leftInSpanish = names.filter((name) => lacksBasque(glossary, holder, name))
  const texts = names.map((name) => [name, basqueOf(glossary, holder, name) ?? (holder as Holder)[name]])
  return { ...holder, ...(Object.fromEntries(texts) as Holder), leftInSpanish }
}

/** The `lang` attribute for a text that was read for a Basque page and is in Spanish. */
export function langOf<Doc extends object>(holder: Doc, name: keyof Doc & string): 'es' | undefined {
  return (holder as { leftInSpanish?: string[] }).leftInSpanish?.includes(name) ? 'es' : undefined
}

import type { Localized } from './locale'
import { say, type Wording } from './wording'

/** A "no" that a person can act on: a code for programs, its wording, and the field it is about. */
export class Refusal extends Error {
  override readonly name = 'Refusal'

  constructor(
    readonly code: string,
    readonly wording: Wording,
    readonly field?: string,
  ) {
    super(say(wording, 'es'))
  }
}

/** By name, because Next bundles this class once for each kind of entry point. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal'
}

interface Reason {
  text: Wording
  field?: string
}

export type RefusalTable<Code extends string> = Record<Code, Reason>

/** The part of a table that families can meet: its texts are a dictionary's, and `about` gives the fields. */
export function translatedTable<Code extends string>(
  dictionary: Localized<Record<Code, string>>,
  about: Partial<Record<NoInfer<Code>, Partial<Reason>>> = {},
): RefusalTable<Code> {
  const rows = (Object.keys(dictionary.es) as Code[]).map((code): [Code, Reason] => [
    code,
    { text: (locale) => dictionary[locale][code], field: about[code]?.field },
  ])
  return Object.fromEntries(rows) as RefusalTable<Code>
}

/** Turns a table of codes and texts into a function that makes their refusals. */
export function refusalsFrom<Code extends string>(table: RefusalTable<Code>): (code: Code) => Refusal {
  return (code) => new Refusal(code, table[code].text, table[code].field)
}

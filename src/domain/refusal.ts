/** A "no" that a person can act on: a code for programs, a Spanish text, and the field it is about. */
export class Refusal extends Error {
  override readonly name = 'Refusal'

  constructor(
    readonly code: string,
    message: string,
    readonly field?: string,
  ) {
    super(message)
  }
}

/** By name, because Next bundles this class once for each kind of entry point. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal'
}

export type RefusalTable<Code extends string> = Record<Code, { text: string; field?: string }>

/** Turns a table of codes and texts into a function that makes their refusals. */
export function refusalsFrom<Code extends string>(table: RefusalTable<Code>): (code: Code) => Refusal {
  return (code) => new Refusal(code, table[code].text, table[code].field)
}

import { fold } from '@/domain/search'

import type { Raw } from './grid'

export interface Heading {
  /** What our exports call the column. */
  title: string
  /** Every other name. Where a file has two, the earlier one is read; the title is first unless listed. */
  names?: string[]
  required?: boolean
  /** Read where a file has it, and never written. */
  readOnly?: boolean
}

const FILLERS = new Set(['de', 'del', 'la', 'el', 'al', 'a'])
const MAX_LENGTH = 80

/** What is left of a name or a choice without case, accents, punctuation and small words. */
export function keyOf(text: Raw): string {
  return fold(String(text).slice(0, MAX_LENGTH).normalize('NFKC'))
    .split(/[\s@.-]+/)
    .filter((word) => !FILLERS.has(word))
    .join('')
}

/** A header may add a unit or a hint in brackets. */
function headerKey(header: Raw): string {
  return keyOf(
    String(header)
      .slice(0, MAX_LENGTH)
      .replace(/(?<=\S.*)[([].*?[)\]]/g, ''),
  )
}

/** Where each field is in a row of headers: at one place, or at several if its name is repeated. */
export type Places = Map<string, number[]>

export function headerMatcher(headings: Record<string, Heading>): (cells: Raw[]) => Places {
  const fields = Object.entries(headings).map(([field, { title, names = [] }]) => ({
    field,
    keys: (names.includes(title) ? names : [title, ...names]).map(keyOf),
  }))
  return (cells) => {
    const given = cells.map((cell) => (cell === '' ? '' : headerKey(cell)))
    const places: Places = new Map()
    for (const { field, keys } of fields) {
      const found = keys.find((key) => given.includes(key))
      if (found)
        places.set(
          field,
          given.flatMap((key, index) => (key === found ? [index] : [])),
        )
    }
    return places
  }
}

/** `A`, `B`, … `AA`, as a spreadsheet names its columns. */
export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
}

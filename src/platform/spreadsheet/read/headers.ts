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

/** Brackets may hold part of a name, as in «Código (postal)», or a unit or a hint: the fullest reading comes first. */
function readingsOf(header: Raw): string[] {
  const text = String(header).slice(0, MAX_LENGTH)
  const bracket = /[([][^()[\]]*[)\]]/g
  const last = text.match(bracket)?.at(-1)
  return (last ? [text, text.replace(last, ''), text.replace(bracket, '')] : [text]).map(keyOf)
}

/** Where each field is in a row of headers: at one place, or at several if its name is repeated. */
export type Places = Map<string, number[]>

export function headerMatcher(headings: Record<string, Heading>): (cells: Raw[]) => Places {
  const fields = Object.entries(headings).map(([field, { title, names = [] }]) => ({
    field,
    keys: (names.includes(title) ? names : [title, ...names]).map(keyOf),
  }))
  const known = new Set(fields.flatMap(({ keys }) => keys))
  return (cells) => {
    const given = cells.flatMap((cell, index) => {
      const readings = cell === '' ? [] : readingsOf(cell)
      const key = readings.find((reading) => known.has(reading))
      return key ? [{ key, index, exact: key === readings[0] }] : []
    })
    const places: Places = new Map()
    for (const { field, keys } of fields) {
      const found = keys.find((key) => given.some((header) => header.key === key))
      const named = given.filter(({ key }) => key === found)
      const exact = named.filter((header) => header.exact)
      const indexes = (exact.length > 0 ? exact : named).map(({ index }) => index)
      if (found) places.set(field, indexes)
    }
    return places
  }
}

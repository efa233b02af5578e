// The download is one tree, named in its reader's language, which JSON writes as it is and the PDF sets for reading.
import { basqueShortDay } from '@/domain/basque'
import { type Day, dayOf, formatDay, timeOf } from '@/domain/days'
import type { Localized } from '@/domain/locale'
import { formatEuros } from '@/domain/money'
import { inFours } from '@/domain/text'
import type { Wording } from '@/domain/wording'

/** A value that a program and a person want written differently. */
interface Formatted {
  readable: Wording
  toJSON: () => string | number
}

function formatted(plain: string | number, readable: Wording): Formatted {
  return { readable, toJSON: () => plain }
}

/** By its shape: a route and the features that it reads are bundled apart, so they would not share a class. */
export function isFormatted(entry: Entries[string]): entry is Formatted {
  return typeof entry === 'object' && entry !== null && 'toJSON' in entry
}

export type Value = string | number | boolean | Formatted | null | undefined

export interface Entries {
  [name: string]: Value | Entries | Entries[]
}

const SHORT_DAY: Localized<(day: Day) => string> = { es: formatDay, eu: basqueShortDay }

export function day(value: string | null | undefined): Value {
  return value ? formatted(value, (locale) => SHORT_DAY[locale](value)) : null
}

export function instant(value: string | null | undefined): Value {
  if (!value) return null
  const at = new Date(value)
  return formatted(at.toISOString(), (locale) => `${SHORT_DAY[locale](dayOf(at))} ${timeOf(at)}`)
}

export function euros(cents: number): Value {
  return formatted(cents / 100, formatEuros(cents))
}

export function iban(value: string | null | undefined): Value {
  return value ? formatted(value, inFours(value)) : null
}

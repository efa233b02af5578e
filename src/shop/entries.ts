// The download is one tree with Spanish names, which JSON writes as it is and the PDF sets for reading.
import { formatDay, formatInstant } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { inFours } from '@/domain/text'

/** A value that a program and a person want written differently. */
export class Formatted {
  constructor(
    private readonly plain: string | number,
    readonly readable: string,
  ) {}

  toJSON(): string | number {
    return this.plain
  }
}

export type Value = string | number | boolean | Formatted | null | undefined

export interface Entries {
  [name: string]: Value | Entries | Entries[]
}

export function day(value: string | null | undefined): Value {
  return value ? new Formatted(value, formatDay(value)) : null
}

export function instant(value: string | null | undefined): Value {
  return value ? new Formatted(new Date(value).toISOString(), formatInstant(new Date(value))) : null
}

export function euros(cents: number): Value {
  return new Formatted(cents / 100, formatEuros(cents))
}

export function iban(value: string | null | undefined): Value {
  return value ? new Formatted(value, inFours(value)) : null
}

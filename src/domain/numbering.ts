import type { Day } from './days'
import { typedWhole } from './schemas'

export const MAX_NUMBER = 9_999_999

export const nextNumberSchema = typedWhole(
  { min: 1, max: MAX_NUMBER },
  {
    invalid: 'El número debe ser un entero positivo mayor a 0',
    tooBig: 'El número no puede pasar de 9.999.999',
  },
)

/** How the family knows a valuation. It ends in the number that staff use. */
export function formatReference({ number, date }: { number: number; date: Day }): string {
  return `VAL-${date.slice(0, 4)}-${String(number).padStart(4, '0')}`
}

/**
 * The valuation numbers that a search asks for, as inclusive ranges, or null when it asks for none.
 * `#15` and `VAL-2026-0015` name one; a bare `15` may be the start of 150 or 1500 too.
 */
export function numbersSought(typed: string): [number, number][] | null {
  const query = typed.trim()
  const exact = /^(?:#\s*|val[\s-]*\d{4}[\s-]+|(?=0))(\d{1,7})$/i.exec(query)?.[1]
  if (exact) return [[Number(exact), Number(exact)]]
  if (!/^\d{1,7}$/.test(query)) return null

  const ranges: [number, number][] = []
  for (let from = Number(query), size = 1; from <= MAX_NUMBER; from *= 10, size *= 10) {
    ranges.push([from, from + size - 1])
  }
  return ranges
}

/** What a bag label's barcode holds. No hyphen: a scanner on the wrong keyboard layout types another sign for it. */
export function formatBarcode(number: number): string {
  return `V${String(number).padStart(7, '0')}`
}

export function scannedNumber(typed: string): number | null {
  const digits = /^v(\d{7})$/i.exec(typed.trim())?.[1]
  return digits ? Number(digits) : null
}

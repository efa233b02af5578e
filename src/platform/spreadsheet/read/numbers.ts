import { Refusal } from '@/domain/refusal'

import type { Raw } from './grid'

export type DecimalMark = ',' | '.'

const UNITS = /^(?:€|eur)|(?:€|%|eur|euros?)$/gi
const EXPONENT = /^-?\d(?:[.,]\d+)?e[+-]?\d{1,2}$/i
const SPELLINGS: Record<DecimalMark, RegExp> = {
  ',': /^-?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+|(?=,))(?:[,']\d+)?$/,
  '.': /^-?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|(?=\.))(?:\.\d+)?$/,
}

function bare(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, '')
    .replace(UNITS, '')
    .trim()
    .replace(/^\+/, '')
    .replace('−', '-')
    .replace('’', "'")
}

/** What a cell is worth if its decimal mark is this one, or nothing if it cannot be. */
function worth(text: string, mark: DecimalMark): number | undefined {
  if (!SPELLINGS[mark].test(text)) return undefined
  return Number(text.replaceAll(mark === ',' ? '.' : ',', '').replace(/[,']/, '.'))
}

/** The decimal mark of a file, if the numbers that can be read only one way agree on it. */
export function decimalMarkOf(values: Raw[]): DecimalMark | undefined {
  const marks = new Set<DecimalMark>()
  for (const value of values) {
    if (typeof value === 'number' || !/[.,]/.test(value)) continue
    const [comma, point] = [SPELLINGS[','].test(bare(value)), SPELLINGS['.'].test(bare(value))]
    if (comma !== point) marks.add(comma ? ',' : '.')
  }
  return marks.size === 1 ? [...marks][0] : undefined
}

/** What a cell may be worth: one number, or two for the likes of `1.234` when no mark is known. */
export function readingsOf(value: Raw, mark?: DecimalMark): number[] {
  if (typeof value === 'number') return [value]
  const text = bare(value)
  if (EXPONENT.test(text)) return [Number(text.replace(',', '.'))]
  const readings = { ',': worth(text, ','), '.': worth(text, '.') }
  const known = mark && readings[mark]
  if (known !== undefined) return [known]
  return [...new Set(Object.values(readings))].filter((reading) => reading !== undefined)
}

/** Times a power of ten, without the noise past a float's fifteenth digit. */
export function shifted(value: number, places: number): number {
  return Number((value * 10 ** places).toPrecision(15))
}

export function unreadable(cause: string): Refusal {
  return new Refusal('unreadable', cause)
}

export function readNumber(value: Raw, mark?: DecimalMark): number {
  const [number, other] = readingsOf(value, mark)
  if (number === undefined) throw unreadable('No es un número')
  if (other !== undefined)
    throw unreadable('No se sabe si son miles o decimales: escríbelo con dos decimales, como 1.234,00 o 1,23')
  if (number < 0) throw unreadable('No puede ser negativo')
  return number
}

/** In a count, `1.234` is more than a thousand unless the file's decimals say otherwise. */
export function readWhole(value: Raw, mark?: DecimalMark): number {
  const wholes = readingsOf(value, mark).filter(Number.isSafeInteger)
  // `1.000` is also a whole 1, but not to anyone in Spain.
  const whole = String(value).includes('.') ? wholes[0] : wholes.length === 1 ? wholes[0] : undefined
  if (whole === undefined || /[%€]/.test(String(value))) throw unreadable('No es un número entero')
  if (whole < 0) throw unreadable('No puede ser negativo')
  return whole
}

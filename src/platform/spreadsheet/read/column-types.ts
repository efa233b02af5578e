import type { ZodType } from 'zod'

import type { Day } from '@/domain/days'
import { formatNumber } from '@/domain/money'
import { visible } from '@/domain/text'

import { type Cell, cell } from '../cells'
import { readDay } from './dates'
import type { Raw } from './grid'
import { keyOf } from './headers'
import { type DecimalMark, readingsOf, readNumber, readWhole, shifted, unreadable } from './numbers'

/** What a cell's meaning may depend on besides itself. */
export interface Surroundings {
  /** As the file has it. */
  header: string
  /** The column's cells that are not empty. */
  values: Raw[]
  decimalMark?: DecimalMark
  today: Day
  note: (text: string) => void
}

/** How one kind of value is read from a file and written to one. A reader throws a `Refusal` or zod's error. */
export interface ColumnType<Value> {
  reader(surroundings: Surroundings): (value: Raw) => Value
  write(value: Value): Cell
  /** For a preview, where what a file holds is not what people call it. */
  describe?(value: Value): string
  /** Whether a stored value is the one that was read, where two spellings can mean the same. */
  same?(stored: Value, read: Value): boolean
  /** Free text: where it is required, a dash is a dash and not an empty cell. */
  prose?: boolean
  multiline?: boolean
  /** Merged down several rows, it might be each row's or their sum. */
  quantity?: boolean
  /** Its cells tell which decimal mark the file uses. */
  decimal?: boolean
}

/** One line, with composed accents and none of what pasting leaves unseen. */
export function tidyLine(value: Raw): string {
  return visible(String(value))
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

function tidyLines(value: Raw): string {
  return String(value)
    .split(/\r\n?|\n/)
    .map(tidyLine)
    .join('\n')
    .trim()
}

export function text(rule: ZodType<string>, { multiline = false } = {}): ColumnType<string> {
  const tidy = multiline ? tidyLines : tidyLine
  return {
    reader: () => (value) => rule.parse(tidy(value)),
    write: cell.text,
    same: (stored, read) => tidy(stored) === read,
    prose: true,
    multiline,
  }
}

/** Text with a shape of its own, such as an e-mail address or a code. */
export function identifier(read: (text: string) => string): ColumnType<string> {
  return { reader: () => (value) => read(tidyLine(value).normalize('NFKC')), write: cell.text }
}

export function whole(min: number, max: number): ColumnType<number> {
  return {
    reader:
      ({ decimalMark }) =>
      (value) => {
        const number = readWhole(value, decimalMark)
        if (number < min || number > max)
          throw unreadable(`Debe estar entre ${formatNumber(min)} y ${formatNumber(max)}`)
        return number
      },
    write: cell.integer,
    quantity: true,
  }
}

const MAX_CENTS = 10 ** 12

export const euros: ColumnType<number> = {
  reader:
    ({ decimalMark, header, note }) =>
    (value) => {
      const cents = shifted(readNumber(value, decimalMark), 2)
      if (String(value).includes('%') || cents >= MAX_CENTS) throw unreadable('No es un importe en euros')
      if (Number.isInteger(cents)) return cents
      if (typeof value === 'string') throw unreadable('Un importe no puede tener más de dos decimales')
      // A formula's result, of which the workbook shows two decimals.
      note(`En «${header}» hay importes con más de dos decimales: se redondean al céntimo.`)
      return Math.round(cents)
    },
  write: cell.cents,
  decimal: true,
  quantity: true,
}

/** Basis points from `35 %`, `0,35`, or a bare `35` in a column where every bare value is above 1. */
export function percentage(rule: ZodType<number>): ColumnType<number> {
  const hasSign = (value: Raw): boolean => /[%％]/.test(String(value))
  // No percentage has thousands, so of two readings it is the smaller.
  const numberOf = (value: Raw): number => Math.min(...readingsOf(value))
  return {
    reader({ values, header, note }) {
      const bare = values
        .filter((value) => !hasSign(value))
        .map(numberOf)
        .filter(Number.isFinite)
      const above = bare.filter((number) => number > 1).length
      const below = bare.filter((number) => number > 0 && number <= 1).length
      const inPercent = above > below
      if (inPercent && below === 0)
        note(
          `Todos los valores de «${header}» son mayores que 1, así que se leen como tanto por ciento: 35 es el 35 %.`,
        )

      return (value) => {
        const number = numberOf(value)
        if (!Number.isFinite(number) || String(value).includes('€')) throw unreadable('No es un porcentaje')
        if (!hasSign(value) && number > 0 && number > 1 !== inPercent)
          throw unreadable('La columna mezcla fracciones (0,35) y tantos por ciento (35): escribe el signo %')
        const basisPoints = shifted(number, hasSign(value) || inPercent ? 2 : 4)
        if (!Number.isInteger(basisPoints))
          throw unreadable('Un porcentaje admite dos decimales, como 32,55 %')
        return rule.parse(basisPoints)
      }
    },
    write: cell.percentage,
  }
}

export const pastDay: ColumnType<Day> = {
  reader:
    ({ today }) =>
    (value) => {
      const day = readDay(value, today)
      if (day > today) throw unreadable('La fecha no puede ser futura')
      return day
    },
  write: cell.day,
}

/** Each choice is written as itself, read by itself or by any of its other names, and described by the first. */
export function choice<Value extends string>(names: Record<Value, string[]>): ColumnType<Value> {
  const values = Object.keys(names) as Value[]
  const byKey = new Map(
    values.flatMap((value) => [value, ...names[value]].map((name) => [keyOf(name), value])),
  )
  return {
    reader: () => (value) => {
      const chosen = byKey.get(keyOf(value))
      if (!chosen) throw unreadable(`Debe ser uno de estos: ${values.join(', ')}`)
      return chosen
    },
    write: cell.text,
    describe: (value) => names[value][0] ?? value,
  }
}

const ANSWERS = choice({
  Sí: ['s', 'x', '1', 'true', 't', 'verdadero', 'yes', 'y', 'bai', 'pagada', 'pagado'],
  No: ['n', '0', 'false', 'f', 'falso', 'ez', 'pendiente'],
})

export const yesNo: ColumnType<boolean> = {
  reader(surroundings) {
    const answer = ANSWERS.reader(surroundings)
    return (value) => /^[✓✔☑✅]/u.test(String(value)) || answer(value) === 'Sí'
  },
  write: (value) => cell.text(value ? 'Sí' : 'No'),
}

import { addDays, type Day, dayOf, isDay } from '@/domain/days'

import type { Raw } from './grid'
import { unreadable } from './numbers'

const MONTHS = [
  'ene|jan',
  'feb',
  'mar',
  'abr|apr',
  'may',
  'jun',
  'jul',
  'ago|aug',
  'sep|set',
  'oct',
  'nov',
  'dic|dec',
].map((starts) => new RegExp(`^(?:${starts})`))

const TIME = /[t,\s]\s*\d{1,2}:\d{2}(?::\d{2}(?:[.,]\d+)?)?(?:\s*[ap]\.?\s?m\.?)?$/
const INSTANT = /^(\d{4}-\d{2}-\d{2})[t ](\d{2}:\d{2}(?::\d{2}(?:\.\d+)?)?) ?(?:z|utc|([+-]\d{2}):?(\d{2})?)$/
/** From 1927 on. A smaller number is more likely a year or a slip than Excel's count of days. */
const SERIAL = /^([1-9]\d{4})(?:[.,]\d+)?$/
const EXCEL_DAY_ZERO = '1899-12-30'
/** A two-digit year this far ahead is a slip to be refused, not a day of the last century. */
const YEARS_AHEAD = 5

function fullYear(year: string, today: Day): string {
  if (year.length !== 2) return year
  return (2000 + Number(year) <= Number(today.slice(0, 4)) + YEARS_AHEAD ? '20' : '19') + year
}

function dayFrom(year: string, month: string, day: string): Day | undefined {
  const number = /^\d+$/.test(month) ? month : String(MONTHS.findIndex((name) => name.test(month)) + 1)
  const candidate = `${year}-${number.padStart(2, '0')}-${day.padStart(2, '0')}`
  return isDay(candidate) ? candidate : undefined
}

function dayOfInstant(text: string): Day | undefined {
  const [, day, time = '', hours = '+00', minutes = '00'] = INSTANT.exec(text) ?? []
  if (!day || !isDay(day)) return undefined
  const instant = new Date(`${day}T${time}${hours}:${minutes}`)
  return Number.isNaN(instant.getTime()) ? undefined : dayOf(instant)
}

function dayOfParts(text: string, today: Day): Day | undefined {
  const parts =
    /^(\d{4})(\d{2})(\d{2})$/.exec(text)?.slice(1) ?? text.split(/(?:[\s/.,\u2010-\u2015-]|\bdel?\b)+/)
  const [first = '', second = '', third = ''] = parts
  if (parts.length !== 3) return undefined
  if (/^\d{4}$/.test(first)) return dayFrom(first, second, third)
  const year = fullYear(third, today)
  if (/^\p{L}/u.test(first)) return dayFrom(year, first, second)

  const day = dayFrom(year, second, first)
  if (!day && dayFrom(year, first, second))
    throw unreadable('Parece una fecha con el mes delante: escribe todas como DD/MM/AAAA')
  return day
}

/** Day first, ISO, with the month's name, or Excel's number. An instant with a zone gives its day in Madrid. */
export function readDay(value: Raw, today: Day): Day {
  const text = String(value).normalize('NFKC').toLowerCase()
  const serial = SERIAL.exec(text)?.[1]
  const day = serial
    ? addDays(EXCEL_DAY_ZERO, Number(serial))
    : (dayOfInstant(text) ?? dayOfParts(text.replace(TIME, '').replace(/,$/, ''), today))
  if (!day) throw unreadable('Esa fecha no existe: escríbela como DD/MM/AAAA')
  return day
}

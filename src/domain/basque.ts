// How Basque writes dates and numbers. Intl leaves a date's endings in brackets («2026(e)ko»), and Chromium has no
// Basque at all. Amounts and plain numbers are written as in Spanish.
import type { Day } from './days'
import { formatNumber } from './money'
import { capitalised } from './text'

const MONTHS = [
  'urtarrila',
  'otsaila',
  'martxoa',
  'apirila',
  'maiatza',
  'ekaina',
  'uztaila',
  'abuztua',
  'iraila',
  'urria',
  'azaroa',
  'abendua',
]

/** After a number that is spoken with a last vowel, a last consonant, or the last -a of «hamaika». */
const ENDINGS = {
  plain: ['a', 'a', ''],
  on: ['an', 'ean', 'n'],
  to: ['ra', 'era', 'ra'],
  from: ['tik', 'etik', 'tik'],
  of: ['ko', 'eko', 'ko'],
} as const

type Case = keyof typeof ENDINGS

/** Basque counts in twenties: 25 ends as «bost» does, 30 as «hamar» and 31 as «hamaika». */
function endingOf(number: number, inCase: Case): string {
  const [afterVowel, afterConsonant, afterA] = ENDINGS[inCase]
  const last = number % 20
  const isHundreds = number % 100 === 0 && number % 1000 !== 0
  if (last === 11) return afterA
  return isHundreds || [1, 5, 10, 15].includes(last) ? afterConsonant : afterVowel
}

function declined(number: number, inCase: Case): string {
  return String(number) + endingOf(number, inCase)
}

function monthOf(day: Day): string {
  return MONTHS[Number(day.slice(5, 7)) - 1] ?? ''
}

/** `abenduaren 25a`; on, `25ean`; to, `25era`; from, `25etik`; of, `25eko`. */
export function basqueDayOfYear(day: Day, inCase: Case = 'plain'): string {
  return `${monthOf(day)}ren ${declined(Number(day.slice(8)), inCase)}`
}

/** `2026ko abenduaren 25a`, in the cases of `basqueDayOfYear`. */
export function basqueDay(day: Day, inCase: Case = 'plain'): string {
  return `${declined(Number(day.slice(0, 4)), 'of')} ${basqueDayOfYear(day, inCase)}`
}

/** `2026ko abendua`, of a day or of `YYYY-MM`. */
export function basqueMonth(day: Day): string {
  return `${declined(Number(day.slice(0, 4)), 'of')} ${monthOf(day)}`
}

/** `2026/12/25`. */
export function basqueShortDay(day: Day): string {
  return day.replaceAll('-', '/')
}

/** At `9:30ean`, `10:00etan` or `13:00ean`: on the hour it is the hours that take the ending, and one is singular. */
export function basqueAtTime(time: string): string {
  const [hour = 0, minutes = 0] = time.split(':').map(Number)
  if (minutes > 0) return time + endingOf(minutes, 'on')
  return time + (hour % 12 === 1 ? 'ean' : 'etan')
}

/** `jantzi bat`, `12 jantzi`: a counted noun takes no plural, and «one» follows it. */
export function basqueCount(count: number, noun: string): string {
  return count === 1 ? `${noun} bat` : `${formatNumber(count)} ${noun}`
}

/** As the first words of a sentence: `Jantzi bat`. */
export function basqueOpeningCount(count: number, noun: string): string {
  return capitalised(basqueCount(count, noun))
}

/** `% 32,5`. */
export function basquePercent(rateBp: number): string {
  return `%\u00a0${formatNumber(rateBp / 100)}`
}

/** `a, b eta c`. For the server only. */
export function basqueList(items: string[]): string {
  return new Intl.ListFormat('eu').format(items)
}

/** A calendar day in the shop's time zone, as `YYYY-MM-DD`. Such strings sort and compare as dates. */
export type Day = string

export const SHOP_TIME_ZONE = 'Europe/Madrid'
const FIRST_YEAR = 1900

const shopClock = new Intl.DateTimeFormat('es-ES', {
  timeZone: SHOP_TIME_ZONE,
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
})

function readClock(instant: Date, parts: Intl.DateTimeFormatPartTypes[]): string[] {
  const all = shopClock.formatToParts(instant)
  return parts.map((type) => all.find((part) => part.type === type)?.value ?? '')
}

export function dayOf(instant: Date): Day {
  return readClock(instant, ['year', 'month', 'day']).join('-')
}

export function timeOf(instant: Date): string {
  return readClock(instant, ['hour', 'minute']).join(':')
}

function midnightUtc(day: Day): Date {
  return new Date(`${day}T00:00:00Z`)
}

/** The instant at which a day begins in the shop. Its clocks change later in the night than midnight in UTC. */
export function startOf(day: Day): Date {
  const midnight = midnightUtc(day)
  midnight.setUTCHours(-Number(timeOf(midnight).slice(0, 2)))
  return midnight
}

export function isDay(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text) || Number(text.slice(0, 4)) < FIRST_YEAR) return false
  const date = midnightUtc(text)
  // JavaScript rolls 31 February over into March instead of refusing it.
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text)
}

export function addDays(day: Day, days: number): Day {
  const date = midnightUtc(day)
  date.setUTCDate(date.getUTCDate() + days)
  return date.toISOString().slice(0, 10)
}

/** The same day of the month, or the month's last when it is shorter. */
export function addMonths(day: Day, months: number): Day {
  const end = midnightUtc(day)
  end.setUTCMonth(end.getUTCMonth() + months + 1, 0)
  const last = end.toISOString().slice(0, 10)
  const same = last.slice(0, 8) + day.slice(8)
  return same < last ? same : last
}

export function daysBetween(from: Day, to: Day): number {
  return (midnightUtc(to).getTime() - midnightUtc(from).getTime()) / 86_400_000
}

export function mondayOf(day: Day): Day {
  return addDays(day, -((midnightUtc(day).getUTCDay() + 6) % 7))
}

/** Reads `DD/MM/YYYY`. */
export function parseDay(typed: string): Day | null {
  const [, day, month, year] = /^(\d{1,2})\/(\d{1,2})\/(\d{4})$/.exec(typed.trim()) ?? []
  if (!day || !month || !year) return null
  const candidate = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  return isDay(candidate) ? candidate : null
}

/** Keeps digits and slashes, and puts in the slashes of `DD/MM/YYYY` that were not typed. */
export function maskDay(typed: string): string {
  const text = isDay(typed) ? formatDay(typed) : typed.replace(/[.-]/g, '/').replace(/[^\d/]/g, '')
  // Someone correcting one part of a full date must not see digits jump into the next part.
  if (/^\d*\/\d*\/\d*$/.test(text)) return text.slice(0, 10)
  return text
    .replace(/\/+/g, '/')
    .replace(/^(\d{2})(\d)/, '$1/$2')
    .replace(/^(\d{1,2}\/\d{2})(\d)/, '$1/$2')
    .slice(0, 10)
}

export function formatDay(day: Day): string {
  return day.split('-').reverse().join('/')
}

const longDay = new Intl.DateTimeFormat('es-ES', { dateStyle: 'long', timeZone: 'UTC' })

export function formatLongDay(day: Day): string {
  return longDay.format(midnightUtc(day))
}

export function formatInstant(instant: Date): string {
  return `${formatDay(dayOf(instant))} ${timeOf(instant)}`
}

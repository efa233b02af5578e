import { basqueMonth } from './basque'
import { AGE_SIZES, type AgeSize, monthsOf } from './catalogue/sizes'
import { addDays, addMonths, type Day, dayOf, formatLongDay, mondayOf, timeOf } from './days'
import type { Locale } from './locale'

/** `YYYY-MM`. */
export type Month = string

/** The age at which the shop has no more sizes, and the longest that an alert lasts. */
export const ALERT_MONTHS = 36
export const DAYS_TO_CONFIRM = 7
const PREGNANCY_MONTHS = 9

/** What one alert waits for: a size, or whatever fits a child born that month. */
export interface Wish {
  size?: AgeSize | null
  birthMonth?: Month | null
}

/** As `marzo de 2026`. */
export function formatMonth(month: Month, locale: Locale = 'es'): string {
  return locale === 'eu' ? basqueMonth(month) : formatLongDay(`${month}-01`).replace('1 de ', '')
}

export function monthOf(day: Day): Month {
  return day.slice(0, 7)
}

function monthAfter(today: Day, months: number): Month {
  return monthOf(addMonths(today, months))
}

/** The children of this month and earlier have outgrown the shop. */
export function outgrownMonth(today: Day): Month {
  return monthAfter(today, -ALERT_MONTHS)
}

/** The months of birth that an alert can follow, from the latest expected one back. */
export function birthMonths(today: Day): Month[] {
  return Array.from({ length: PREGNANCY_MONTHS + ALERT_MONTHS }, (_, nth) =>
    monthAfter(today, PREGNANCY_MONTHS - nth),
  )
}

/** The first size until the child is born, and none once it has outgrown the last. */
export function sizeOn(day: Day, birthMonth: Month): AgeSize | undefined {
  return AGE_SIZES.find((size) => birthMonth > monthAfter(day, -monthsOf(size)[1]))
}

/** For a child, its size and the next. */
export function wantedSizes(wishes: Wish[], today: Day): AgeSize[] {
  const wanted = wishes.flatMap(({ size, birthMonth }) => {
    const worn = birthMonth && sizeOn(today, birthMonth)
    return worn ? [worn, AGE_SIZES[AGE_SIZES.indexOf(worn) + 1]] : [size]
  })
  return AGE_SIZES.filter((size) => wanted.includes(size))
}

/** The size that the child wore on the earlier day, if it has moved up since. */
export function outgrownSize({ birthMonth }: Wish, since: Day, today: Day): AgeSize | undefined {
  if (!birthMonth) return undefined
  const before = sizeOn(since, birthMonth)
  return before === sizeOn(today, birthMonth) ? undefined : before
}

/**
 * The Monday whose mail may leave now. It waits for noon, when the week's arrivals are up, and what a switched-off
 * shop or its mail server missed leaves on Tuesday. Nobody is written to at night.
 */
export function mailingMonday(now: Date): Day | null {
  const [today, time] = [dayOf(now), timeOf(now)]
  const monday = mondayOf(today)
  const from = { [monday]: '12:00', [addDays(monday, 1)]: '09:00' }[today]
  return from && from <= time && time < '21:00' ? monday : null
}

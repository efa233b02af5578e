import { addDays, dayOf } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import { type Calendar, type Closure, openingAt, weekdayOf } from '@/domain/opening/calendar'
import { formatTime, type Weekday } from '@/domain/opening/hours'
import { capitalised } from '@/domain/text'

import { openingTexts } from '../texts/opening'

/** Of days that follow one another. */
export function weekdaysLine(weekdays: Weekday[], locale: Locale): string {
  const words = openingTexts[locale]
  const [first = '', ...rest] = weekdays.map((weekday) => words.weekdays[weekday])
  const last = rest.at(-1)
  if (!last) return capitalised(first)
  return capitalised((rest.length > 1 ? words.manyDays : words.twoDays)({ first, last }))
}

export function closureLine({ from, to }: Closure, locale: Locale): string {
  const words = openingTexts[locale]
  return from === to ? words.closesOn({ day: from }) : words.closesBetween({ firstDay: from, lastDay: to })
}

export function openingLine(calendar: Calendar, now: Date, locale: Locale): { open: boolean; text: string } {
  const words = openingTexts[locale]
  const opening = openingAt(calendar, now)
  if (opening.open) return { open: true, text: words.openNow({ time: formatTime(opening.until) }) }
  if (!opening.next) return { open: false, text: words.closedNow }

  const [today, { day, at }] = [dayOf(now), opening.next]
  const when = { day, weekday: words.weekdays[weekdayOf(day)], time: formatTime(at) }
  if (day === today) return { open: false, text: words.opensToday(when) }
  if (day === addDays(today, 1)) return { open: false, text: words.opensTomorrow(when) }
  return { open: false, text: day < addDays(today, 7) ? words.opensThisWeek(when) : words.opensLater(when) }
}

import { addDays, type Day, dayOf, parseDay, timeOf } from '../days'
import { type Stretch, stretchesOn, type Week, type Weekday, WEEKDAYS } from './hours'

/** Both days are closed. */
export interface Closure {
  from: Day
  to: Day
  reason?: string | null
}

export interface Calendar {
  hours?: Week
  holidays?: string | null
  closures?: Closure[] | null
}

export type Opening = { open: true; until: string } | { open: false; next: { day: Day; at: string } | null }

const A_LEAP_YEAR = '2024'
const DAYS_SEARCHED = 366
const DAYS_OF_NOTICE = 14

/** Reads the yearly holidays, `1/1, 25/12`, as `MM-DD`. */
export function parseHolidays(typed: string): string[] | null {
  const parts = typed.split(/[\s,;]+/).filter(Boolean)
  const days = parts.flatMap((part) => parseDay(`${part}/${A_LEAP_YEAR}`)?.slice(5) ?? [])
  return days.length === parts.length ? days : null
}

export function weekdayOf(day: Day): Weekday {
  return WEEKDAYS.at(new Date(`${day}T00:00:00Z`).getUTCDay() - 1) ?? 'sunday'
}

function stretchesOf({ hours = {}, holidays, closures }: Calendar, day: Day): Stretch[] {
  const isHoliday = parseHolidays(holidays ?? '')?.includes(day.slice(5)) === true
  const isClosed = closures?.some(({ from, to }) => from <= day && day <= to) === true
  return isHoliday || isClosed ? [] : stretchesOn(hours, weekdayOf(day))
}

/** Whether the shop is open, by its own clock, and until or from when. */
export function openingAt(calendar: Calendar, now: Date): Opening {
  const time = timeOf(now)
  for (let ahead = 0; ahead < DAYS_SEARCHED; ahead++) {
    const day = addDays(dayOf(now), ahead)
    const stretch = stretchesOf(calendar, day).find(({ closes }) => ahead > 0 || time < closes)
    if (!stretch) continue
    return ahead === 0 && stretch.opens <= time
      ? { open: true, until: stretch.closes }
      : { open: false, next: { day, at: stretch.opens } }
  }
  return { open: false, next: null }
}

/** `day`, or the first one after it on which the shop opens. A shop with no hours at all leaves it as it is. */
export function openDayFrom(calendar: Calendar, day: Day): Day {
  for (let ahead = 0; ahead < DAYS_SEARCHED; ahead++) {
    if (stretchesOf(calendar, addDays(day, ahead)).length > 0) return addDays(day, ahead)
  }
  return day
}

/** The closures that are under way or less than two weeks off, soonest first. */
export function closuresToAnnounce({ closures }: Calendar, today: Day): Closure[] {
  return (closures ?? [])
    .filter(({ from, to }) => to >= today && from <= addDays(today, DAYS_OF_NOTICE))
    .toSorted((one, other) => one.from.localeCompare(other.from))
}

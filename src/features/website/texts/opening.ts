import { addDays, type Day, dayOf } from '@/domain/days'
import { type Calendar, type Closure, openingAt, weekdayOf } from '@/domain/opening/calendar'
import { formatTime, WEEKDAY_NAMES } from '@/domain/opening/hours'

const dayAndMonth = new Intl.DateTimeFormat('es-ES', { day: 'numeric', month: 'long', timeZone: 'UTC' })

function named(day: Day): string {
  return dayAndMonth.format(new Date(day))
}

function atTime(time: string): string {
  return `${time.startsWith('01') ? 'la' : 'las'} ${formatTime(time)}`
}

function when(day: Day, today: Day): string {
  if (day === today) return 'hoy'
  if (day === addDays(today, 1)) return 'mañana'
  return `el ${day < addDays(today, 7) ? WEEKDAY_NAMES[weekdayOf(day)] : named(day)}`
}

export function closureText({ from, to, reason }: Closure): string {
  const days = from === to ? `el ${named(from)}` : `del ${named(from)} al ${named(to)}`
  return `Cerramos ${days}. ${reason ?? ''}`.trim()
}

export function openingText(calendar: Calendar, now: Date): { open: boolean; text: string } {
  const opening = openingAt(calendar, now)
  if (opening.open) return { open: true, text: `Abierto ahora, hasta ${atTime(opening.until)}` }
  const { next } = opening
  const reopening = next ? `. Abrimos ${when(next.day, dayOf(now))} a ${atTime(next.at)}` : ''
  return { open: false, text: `Cerrado ahora${reopening}` }
}

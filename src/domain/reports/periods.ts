import { addDays, addMonths, type Day } from '../days'
import { lastQuarters, type Period } from '../payments/period'

function monthStart(day: Day, monthsBack = 0): Day {
  return addMonths(`${day.slice(0, 7)}-01`, -monthsBack)
}

/** This month and the eleven before it. */
export function lastTwelveMonths(today: Day): Period {
  return { from: monthStart(today, 11), to: today }
}

export function usualPeriods(today: Day): Record<string, Period> {
  const newYear = `${today.slice(0, 4)}-01-01`
  const [, { from, to } = { from: today, to: today }] = lastQuarters(today, 2)
  return {
    'Este mes': { from: monthStart(today), to: today },
    'Mes pasado': { from: monthStart(today, 1), to: addDays(monthStart(today), -1) },
    'Trimestre pasado': { from, to },
    'Últimos 12 meses': lastTwelveMonths(today),
    'Año pasado': { from: addMonths(newYear, -12), to: addDays(newYear, -1) },
  }
}

/** As `2026-03`. */
export function monthsOf({ from, to }: Period): string[] {
  const months = []
  for (let day = monthStart(from); day <= to; day = addMonths(day, 1)) months.push(day.slice(0, 7))
  return months
}

import { z } from 'zod'

import { addDays, type Day } from '../days'
import { daySchema } from '../schemas'

/** Both days are in it. */
export interface Period {
  from: Day
  to: Day
}

export const periodSchema = z
  .object({ from: daySchema('Indica el primer día'), to: daySchema('Indica el último día') })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: 'El último día no puede ser anterior al primero',
  })

export interface Quarter extends Period {
  year: number
  nth: number
}

const LAST_DAYS = ['03-31', '06-30', '09-30', '12-31']

function quarterOf(day: Day): Quarter {
  const year = day.slice(0, 4)
  const nth = Math.ceil(Number(day.slice(5, 7)) / 3)
  const firstMonth = String(nth * 3 - 2).padStart(2, '0')
  return {
    year: Number(year),
    nth,
    from: `${year}-${firstMonth}-01`,
    to: `${year}-${LAST_DAYS[nth - 1] ?? ''}`,
  }
}

/** The running quarter and those before it, newest first. */
export function lastQuarters(today: Day, count: number): Quarter[] {
  const quarter = quarterOf(today)
  return count > 1 ? [quarter, ...lastQuarters(addDays(quarter.from, -1), count - 1)] : [quarter]
}

/** For a file's name: `2026-T4`, or the two days. */
export function periodName({ from, to }: Period): string {
  const quarter = quarterOf(from)
  return quarter.from === from && quarter.to === to
    ? `${String(quarter.year)}-T${String(quarter.nth)}`
    : `${from}_${to}`
}

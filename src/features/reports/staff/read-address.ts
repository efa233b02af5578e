import { type Day, formatDay, isDay } from '@/domain/days'
import { type Period, periodSchema } from '@/domain/payments/period'
import { lastTwelveMonths } from '@/domain/reports/periods'
import { invalidInput } from '@/domain/result'
import { daySchema } from '@/domain/schemas'
import { firstValue, type SearchParams } from '@/ui/search-params'

import type { TypedDay } from './days-form'

function shown(typed: string): string {
  return isDay(typed) ? formatDay(typed) : typed.slice(0, 10)
}

/** A mistyped day stays in its field, with why, and there is then no period. */
export function askedPeriod(params: SearchParams, today: Day): { period?: Period; fields: TypedDay[] } {
  const isAsked = 'desde' in params || 'hasta' in params
  const typed = isAsked
    ? { from: firstValue(params.desde), to: firstValue(params.hasta) }
    : lastTwelveMonths(today)
  const { data: period, error } = periodSchema.safeParse(typed)
  const errors = error ? invalidInput(error).fields : {}
  return {
    period,
    fields: [
      { name: 'desde', label: 'Desde', value: shown(typed.from), error: errors.from },
      { name: 'hasta', label: 'Hasta', value: shown(typed.to), error: errors.to },
    ],
  }
}

export function askedStockDay(params: SearchParams, usual: Day, today: Day): { day?: Day; field: TypedDay } {
  const typed = firstValue(params.dia) || usual
  const { data: day, error } = daySchema('Indica el día')
    .refine((asked) => asked <= today, 'Ese día todavía no ha llegado')
    .safeParse(typed)
  const field = { name: 'dia', label: 'Al cerrar el día', value: shown(typed) }
  return { day, field: { ...field, error: error?.issues[0]?.message } }
}

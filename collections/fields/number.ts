import type { NumberField } from 'payload'
import type { ZodType } from 'zod'

import { check } from './rule'

type SingleNumber = Extract<NumberField, { hasMany?: false }>
type NumberOptions = Omit<SingleNumber, 'type'>

/** Cents or a count that the server works out. */
export function tally(name: string, field: Partial<NumberOptions> = {}): SingleNumber {
  return { name, type: 'number', required: true, defaultValue: 0, min: 0, ...field }
}

export function ruledNumber(rule: ZodType, field: NumberOptions): SingleNumber {
  return { type: 'number', required: true, validate: (value: unknown) => check(rule, value), ...field }
}

/** Basis points, typed as a fraction (0,35) and shown as a percentage. */
export function rate(rule: ZodType, field: NumberOptions): SingleNumber {
  return ruledNumber(rule, {
    ...field,
    admin: {
      ...field.admin,
      disableListFilter: true,
      components: { Field: '/ui/admin/rate-field#RateField', Cell: '/ui/admin/cells#RateCell' },
    },
  })
}

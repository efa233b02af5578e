import type { TextField } from 'payload'
import type { ZodType } from 'zod'

import { isDay } from '@/domain/days'

import { check, checkIfGiven, isBlank, tidy } from './rule'
import { UNSEEN } from './unseen'

type SingleText = Extract<TextField, { hasMany?: false }>
export type TextOptions = Omit<SingleText, 'type'>

/** Text that a zod rule tidies and checks. */
export function ruledText(rule: ZodType, field: TextOptions): SingleText {
  return {
    type: 'text',
    hooks: { beforeValidate: [tidy(rule)] },
    validate: (value: unknown) => (field.required ? check(rule, value) : checkIfGiven(rule, value)),
    ...field,
  }
}

/** A calendar day that staff type as DD/MM/YYYY. Payload's own date field is an instant, not a day. */
export function typedDay(rule: ZodType, field: TextOptions): SingleText {
  return ruledText(rule, {
    ...field,
    admin: {
      ...field.admin,
      components: { Field: '/ui/admin/day-field#DayField', Cell: '/ui/admin/cells#DayCell' },
    },
  })
}

/** A calendar day that only the server writes. */
export function day(name: string, field: Partial<TextOptions> = {}): SingleText {
  return {
    name,
    type: 'text',
    validate: (value: unknown) =>
      (isBlank(value) && !field.required) ||
      (typeof value === 'string' && isDay(value)) ||
      'La fecha no es válida',
    ...field,
  }
}

/** Folded text to search in; a hook fills it. `label` completes the search box's «Buscar por …». */
export function searchText(label: string): SingleText {
  return {
    name: 'search',
    type: 'text',
    label,
    ...UNSEEN,
  }
}

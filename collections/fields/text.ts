import type { TextField, TextFieldSingleValidation } from 'payload'
import type { ZodType } from 'zod'

import { isDay } from '@/domain/days'
import { daySchema } from '@/domain/schemas'

import { check, checkIfGiven, isBlank, tidy, type Verdict } from './rule'
import { SERVER_ONLY } from './server-only'

type SingleText = Extract<TextField, { hasMany?: false }>
export type TextOptions = Omit<SingleText, 'type'>

/** An older release may have stored what today's rule refuses. Not where there are drafts, which are stored unchecked. */
function isAsStored(
  ...[value, { operation, previousValue, data }]: Parameters<TextFieldSingleValidation>
): boolean {
  return operation === 'update' && !isBlank(value) && value === previousValue && !('_status' in data)
}

/** Text that a zod rule tidies, and checks when it changes. */
export function ruledText(rule: ZodType, field: TextOptions): SingleText {
  return {
    type: 'text',
    hooks: { beforeValidate: [tidy(rule)] },
    validate: (value, options) =>
      isAsStored(value, options) || (field.required ? check : checkIfGiven)(rule, value),
    ...field,
  }
}

export const anyDay = daySchema('Indica el día')

/** A rule says which days are likely today. It does not judge one that was already stored, or that a use case carries over. */
export function checkDay(rule: ZodType, ...[value, options]: Parameters<TextFieldSingleValidation>): Verdict {
  const day = anyDay.safeParse(value).data
  if (day && (day === options.previousValue || options.overrideAccess)) return true
  return (options.required ? check : checkIfGiven)(rule, value)
}

/** A calendar day that staff type as DD/MM/YYYY. Payload's own date field is an instant, not a day. */
export function typedDay(rule: ZodType, field: TextOptions): SingleText {
  return ruledText(rule, {
    hooks: { beforeValidate: [tidy(anyDay)] },
    validate: (value, options) => checkDay(rule, value, options),
    custom: { isDay: true },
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
    ...SERVER_ONLY,
  }
}

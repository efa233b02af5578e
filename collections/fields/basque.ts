import type { RowField, TextareaField, TextField } from 'payload'
import type { ZodType } from 'zod'

import { basqueName } from '@/domain/translation'

import { keepBasqueOf } from '../../hooks/basque'
import { checkIfGiven, tidy } from './rule'

/**
 * A text that families read, beside its optional Basque. Not Payload's localization, which shows one language at a
 * time, moves the Spanish to tables of its own, and erases it from any list that is saved without its rows' ids.
 */
export function withBasque(rule: ZodType, spanish: TextField | TextareaField): RowField {
  const basque = {
    name: basqueName(spanish.name),
    label: `${spanish.label as string} en euskera`,
    hooks: { beforeValidate: [keepBasqueOf(spanish.name), tidy(rule)] },
    validate: (value: unknown) => checkIfGiven(rule, value),
    admin: { components: { Field: '/features/translations/staff/basque-field#BasqueField' } },
  }
  return {
    type: 'row',
    admin: { className: 'two-languages' },
    fields: [
      spanish,
      spanish.type === 'text' ? { ...basque, type: 'text' } : { ...basque, type: 'textarea' },
    ],
  }
}

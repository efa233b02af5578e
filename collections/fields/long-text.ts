import type { TextareaField } from 'payload'
import type { ZodType } from 'zod'

import { check, checkIfGiven, tidy } from './rule'

/** Several lines of text that a zod rule tidies and checks. */
export function ruledTextarea(rule: ZodType, field: Omit<TextareaField, 'type'>): TextareaField {
  return {
    type: 'textarea',
    hooks: { beforeValidate: [tidy(rule)] },
    validate: (value: unknown) => (field.required ? check(rule, value) : checkIfGiven(rule, value)),
    ...field,
  }
}

import type { CheckboxField } from 'payload'

import { SERVER_ONLY } from './server-only'

/** A yes or no that only the server sets. */
export function flag(name: string, field: Partial<CheckboxField> = {}): CheckboxField {
  return {
    name,
    type: 'checkbox',
    required: true,
    defaultValue: false,
    ...SERVER_ONLY,
    ...field,
  }
}

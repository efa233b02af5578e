import type { CheckboxField } from 'payload'

import { UNSEEN } from './unseen'

/** A yes or no that only the server sets. */
export function flag(name: string, field: Partial<CheckboxField> = {}): CheckboxField {
  return {
    name,
    type: 'checkbox',
    required: true,
    defaultValue: false,
    ...UNSEEN,
    ...field,
  }
}

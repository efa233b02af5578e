import type { CheckboxField } from 'payload'

import { serverWritten } from '../../access/field-rules'

/** A yes or no that only the server sets. */
export function flag(name: string, field: Partial<CheckboxField> = {}): CheckboxField {
  return {
    name,
    type: 'checkbox',
    required: true,
    defaultValue: false,
    access: serverWritten,
    admin: { hidden: true, disableListColumn: true, disableListFilter: true },
    ...field,
  }
}

import type { RelationshipField } from 'payload'

import { staffEyesOnly } from '../../access/field-rules'

/** The account behind a stored name, so that erasing it touches no namesake. Older rows have none. */
export function signer(name: string): RelationshipField {
  return { name, type: 'relationship', relationTo: 'users', access: staffEyesOnly }
}

import type { TextField } from 'payload'

import { uidSchema } from '@/domain/schemas'

import { nobody } from '../../access/rules'
import { checkIfGiven } from './rule'
import { SERVER_ONLY } from './server-only'

/** Made by the form that creates a record. REST never shows it, so a copy of a record is not taken for a retry. */
export function uid(): TextField {
  return {
    name: 'uid',
    type: 'text',
    unique: true,
    hidden: true,
    access: { update: nobody },
    admin: SERVER_ONLY.admin,
    validate: (value: unknown) => checkIfGiven(uidSchema, value) === true || 'El identificador no es válido',
  }
}

// The package's root would bring every country's numbers with it.
import { validate } from 'stdnum/lib/cjs/es/nif.js'

import { fault } from './faults'
import { typedText } from './schemas'
import { saying } from './wording'

/** A DNI, NIE or company NIF in its nine plain characters, or null when it is none of them. */
export function parseNif(typed: string): string | null {
  const plain = typed.replace(/[\s.\p{Dash}]/gu, '').toUpperCase()
  // People leave out a DNI's leading zeros. Its letter checks the number all the same.
  const verdict = validate(/^\d{6,7}[A-Z]$/.test(plain) ? plain.padStart(9, '0') : plain)
  return verdict.isValid ? verdict.compact : null
}

/** An empty box stays empty. */
export const nifSchema = typedText(40)
  .refine((typed) => typed === '' || parseNif(typed) !== null, saying(fault((says) => says.badNif)))
  .transform((typed) => parseNif(typed) ?? '')

// A file knows nothing of what the shop has changed since, such as an IBAN corrected after a transfer bounced.
import type { Columns } from '@/platform/spreadsheet/read/read-records'

import type { Shown, Verdict } from './importer'
import { differences, valueText } from './planning'

export interface Edited {
  /** The fields that have been changed in the shop, separated by spaces. */
  editedFields: string | null
}

interface Settled<Fields> extends Edited {
  /** Nothing when the record stays as it is. */
  changes?: Partial<Fields>
  /** One for each field on which the file and the shop disagree. */
  conflicts: string[]
}

/** What a row changes in a stored record. What the shop has changed stays, unless staff chose to overwrite it. */
export function changesTo<Fields>(
  columns: Columns<Fields>,
  stored: Shown<Fields> & Edited,
  given: Shown<Fields>,
  overwrite: boolean,
): Settled<Fields> {
  const edited = stored.editedFields?.split(' ') ?? []
  const differing = Object.entries(differences(columns, stored, given) ?? {})
  // An account and its holder go together.
  const isEdited = (field: string): boolean =>
    edited.includes(field) ||
    (field === 'accountHolder' && edited.includes('iban') && differing.some(([other]) => other === 'iban'))

  const conflicts = differing
    .filter(([field]) => isEdited(field))
    .map(([field, value]) => {
      const column = columns[field as keyof Fields]
      const own = valueText(column, stored[field as keyof Fields])
      return overwrite
        ? `«${column.title}» se cambió en la tienda, y se sustituye`
        : `«${column.title}» se cambió en la tienda: se conserva ${own}, y no ${valueText(column, value)}`
    })
  const taken = differing.filter(([field]) => overwrite || !isEdited(field))
  return {
    changes: taken.length > 0 ? (Object.fromEntries(taken) as Partial<Fields>) : undefined,
    conflicts,
    editedFields: edited.filter((field) => !taken.some(([other]) => other === field)).join(' ') || null,
  }
}

export function verdictOf(changes: object | undefined, conflicts: string[]): Verdict {
  if (changes) return 'changed'
  return conflicts.length > 0 ? 'kept' : 'unchanged'
}

import { conflictsOf, type Values } from '@/domain/edits'
import { Refusal } from '@/domain/refusal'

/** The screen then reloads, and shows both values. */
export function refuseConflicts<Name extends string>(
  stored: Values<NoInfer<Name>>,
  changes: Values<Name>,
  seen: Values<NoInfer<Name>> | undefined,
): void {
  if (conflictsOf(stored, changes, seen).length > 0)
    throw new Refusal('conflict', 'Ese dato se ha cambiado en otro sitio mientras lo editabas')
}

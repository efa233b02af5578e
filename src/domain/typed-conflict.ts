import { conflictsOf } from './edits'
import { Refusal } from './refusal'

export const CONFLICT = 'conflict'

type Texts<Name extends string> = Partial<Record<Name, string | null>>

function quoted(text: string | null | undefined): string {
  return text ? `«${text}»` : 'vacío'
}

/** Refuses, beside its box and with both values, a text typed over one that someone else has changed since. */
export function refuseConflict<Name extends string>(
  stored: Texts<NoInfer<Name>>,
  changes: Texts<Name>,
  seen: Texts<NoInfer<Name>> | undefined,
  insist = 'Guarda otra vez',
): void {
  const [name] = conflictsOf<Name>(stored, changes, seen)
  if (name === undefined) return
  const message = `Ha cambiado mientras tanto: ahora aparece ${quoted(stored[name])}. ${insist} para que quede ${quoted(changes[name])}.`
  throw new Refusal(CONFLICT, message, name)
}

// Apart from `edits.ts`, which browsers load and which must not bring them a dictionary.
import { CONFLICT, conflictsOf, type Values } from './edits'
import { fault, type faults } from './faults'
import { Refusal } from './refusal'

/** For a plain form: the refusal goes beside the box, and quotes both texts. */
export function refuseBesideField<Name extends string>(
  stored: Values<NoInfer<Name>, string>,
  changes: Values<Name, string>,
  seen: Values<NoInfer<Name>, string> | undefined,
  ownSentence?: typeof faults.es.changedMeanwhile,
): void {
  const [name] = conflictsOf<Name>(stored, changes, seen)
  if (name === undefined) return
  const wording = fault(({ changedMeanwhile, emptyValue }) => {
    const quoted = (text?: string | null): string => (text ? `«${text}»` : emptyValue)
    return (ownSentence ?? changedMeanwhile)({ stored: quoted(stored[name]), typed: quoted(changes[name]) })
  })
  throw new Refusal(CONFLICT, wording, name)
}

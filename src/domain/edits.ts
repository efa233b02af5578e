// A screen sends only the fields that its person changed, with what it showed in them. Two people can then change
// different fields of one record, and neither undoes the other.

type Value = string | number | boolean | null | undefined
export type Values<Name extends string> = Partial<Record<Name, Value>>

/** An empty box and a field that was never filled in are the same thing. */
function isSame(one: Value, other: Value): boolean {
  return (one ?? '') === (other ?? '')
}

/** The fields of `typed` that differ from `seen`. One that is undefined was not asked about. */
export function changesFrom<Typed extends Values<string>>(
  seen: Values<keyof Typed & string>,
  typed: Typed,
): Partial<Typed> {
  return Object.fromEntries(
    Object.entries(typed).filter(([name, value]) => value !== undefined && !isSame(value, seen[name])),
  ) as Partial<Typed>
}

/**
 * The changed fields to which someone else has meanwhile given another value. The same value is no conflict, so a
 * retry passes, and neither is a field that `seen` leaves out, so a caller that says nothing has the last word.
 */
export function conflictsOf<Name extends string>(
  stored: Values<NoInfer<Name>>,
  changes: Values<Name>,
  seen: Values<NoInfer<Name>> = {},
): Name[] {
  return (Object.keys(changesFrom(stored, changes)) as Name[]).filter(
    (name) => seen[name] !== undefined && !isSame(seen[name], stored[name]),
  )
}

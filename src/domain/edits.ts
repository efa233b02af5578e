// A screen sends only the fields that its person changed, with what it showed in them. Two people can then change
// different fields of one record, and neither undoes the other.
import { Refusal } from './refusal'

export const CONFLICT = 'conflict'

export type Values<Name extends string, Value = string | number | boolean> = Partial<
  Record<Name, Value | null>
>

function isEmpty(value: unknown): boolean {
  return (value ?? '') === '' || value === false || (Array.isArray(value) && value.length === 0)
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

/** Compares as a person would: whatever was never filled in equals an empty box, an unticked one or an empty list. */
export function isSameValue(one: unknown, other: unknown): boolean {
  if (isEmpty(one) || isEmpty(other)) return isEmpty(one) && isEmpty(other)
  if (!isObject(one) || !isObject(other)) return one === other
  return Object.keys({ ...one, ...other }).every((key) => isSameValue(one[key], other[key]))
}

/** The fields of `typed` that differ from `seen`. One that is undefined was not asked about. */
export function changesFrom<Typed extends Values<string>>(
  seen: Values<keyof Typed & string>,
  typed: Typed,
): Partial<Typed> {
  return Object.fromEntries(
    Object.entries(typed).filter(([name, value]) => value !== undefined && !isSameValue(value, seen[name])),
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
    (name) => seen[name] !== undefined && !isSameValue(seen[name], stored[name]),
  )
}

/** For a screen that then reloads, and shows both values itself. */
export function refuseConflicts<Name extends string>(...edit: Parameters<typeof conflictsOf<Name>>): void {
  if (conflictsOf<Name>(...edit).length > 0)
    throw new Refusal(CONFLICT, 'Ese dato se ha cambiado en otro sitio mientras lo editabas')
}

/** Values by their dotted paths, such as `hours.monday`. A list or a rich text is one value. */
export type ValuesByPath = Record<string, unknown>

export function valueAt(data: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce(
      (parent, key) => (isObject(parent) && Object.hasOwn(parent, key) ? (parent[key] ?? null) : null),
      data,
    )
}

/** Why a save was not made: what the fields that it would overwrite hold now. */
export interface Outdated {
  stored: ValuesByPath
  /** Whether that is a draft, which publishing would put on the site. */
  isDraft: boolean
}

/** Why a record was not created: an earlier try made it. */
export interface AlreadyCreated {
  existingId: number
}

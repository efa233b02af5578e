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

import type { CollectionSlug, FieldHook, PayloadRequest, Where } from 'payload'
import type { ZodType } from 'zod'

export type Verdict = true | string

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '')
}

/** A zod rule's first complaint, in the form that Payload's `validate` returns. */
export function check(rule: ZodType, value: unknown): Verdict {
  return rule.safeParse(value).error?.issues[0]?.message ?? true
}

export function checkIfGiven(rule: ZodType, value: unknown): Verdict {
  return isBlank(value) || check(rule, value)
}

/** Stores a value as its rule reads it (trimmed, in the right case), and a blank as null. */
export function tidy(rule: ZodType): FieldHook {
  return ({ value }: { value?: unknown }) => {
    if (value === undefined) return undefined
    return isBlank(value) ? null : (rule.safeParse(value).data ?? value)
  }
}

/** Gives a unique index a Spanish message. The index still decides when two saves race. */
export async function isTaken(
  { req, id }: { req: PayloadRequest; id?: number | string },
  collection: CollectionSlug,
  field: string,
  value: unknown,
): Promise<boolean> {
  const others: Where = id === undefined ? {} : { id: { not_equals: id } }
  const { totalDocs } = await req.payload.count({
    collection,
    where: { [field]: { equals: value }, ...others },
    req,
  })
  return totalDocs > 0
}

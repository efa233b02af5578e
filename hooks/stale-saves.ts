import { APIError } from 'payload'
import { z } from 'zod'

import { isSameValue, type Outdated, valueAt } from '@/domain/edits'

type Doc = Record<string, unknown>

const seenSchema = z.record(z.string(), z.unknown()).optional()

/**
 * An update may say, in `_seen`, what it believed each field to hold. This runs once the fields have tidied
 * what was typed, so a retry finds its own values stored and passes.
 */
export function refuseStaleSave({ data = {}, originalDoc }: { data?: Doc; originalDoc?: Doc }): void {
  const seen = seenSchema.safeParse(data._seen)
  if (!seen.success) throw new APIError('«_seen» debe ser un objeto con el valor anterior de cada campo', 400)
  if (!seen.data || !originalDoc) return

  const stale = Object.entries(seen.data).flatMap(([path, before]): [string, unknown][] => {
    const stored = valueAt(originalDoc, path)
    const typed = valueAt(data, path)
    return isSameValue(stored, before) || isSameValue(stored, typed) ? [] : [[path, stored]]
  })
  if (stale.length === 0) return
  const outdated: Outdated = { stored: Object.fromEntries(stale), isDraft: originalDoc._status === 'draft' }
  const refusal = new APIError('Alguien ha cambiado estos datos mientras los editabas', 409, outdated)
  // Payload repeats the data there, and the log would keep a family's details.
  delete refusal.cause
  throw refusal
}

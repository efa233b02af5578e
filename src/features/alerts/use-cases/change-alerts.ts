// What the holder of an address's token may do. Each is harmless to repeat, and does nothing with an unknown token.
import type { PayloadRequest } from 'payload'
import { z } from 'zod'

import { parseId } from '@/domain/schemas'
import { query, sql } from '@/platform/database/query'

import { isToken } from '../queries/find-alerts'

const changeSchema = z.object({
  token: z.string().refine(isToken),
  step: z.enum(['confirm', 'remove', 'stop']),
  /** The alerts that were on screen: one that a stranger has asked for since is not confirmed with them. */
  ids: z
    .string()
    .max(1000)
    .default('')
    .transform((ids) => ids.split(' ').flatMap((id) => parseId(id) ?? [])),
})

export async function unsubscribe(req: PayloadRequest, token: string): Promise<void> {
  if (isToken(token)) await query(req, sql`delete from alerts where token = ${token}`)
}

export async function changeAlerts(req: PayloadRequest, values: unknown, now: Date): Promise<void> {
  const { token, step, ids } = changeSchema.parse(values)
  if (step === 'stop') return unsubscribe(req, token)
  const chosen = sql`token = ${token} and id = any(${sql.param(ids)})`
  await query(
    req,
    step === 'remove'
      ? sql`delete from alerts where ${chosen}`
      : sql`update alerts set confirmed_at = ${now.toISOString()} where ${chosen} and confirmed_at is null`,
  )
}

// Kept in the database, because the likeliest cause is that the backups' folder cannot be written.
import type { PayloadRequest } from 'payload'

import { isRefusal } from '@/domain/refusal'

const KEY = 'backup-failure'

export interface BackupFailure {
  at: string
  reason: string
}

export async function noteFailure({ payload }: PayloadRequest, error: unknown, now: Date): Promise<void> {
  const reason = isRefusal(error) ? error.message : 'La causa está en el registro del servidor.'
  await payload.kv.set(KEY, { at: now.toISOString(), reason } satisfies BackupFailure)
}

export function lastFailure({ payload }: PayloadRequest): Promise<BackupFailure | null> {
  return payload.kv.get<BackupFailure>(KEY)
}

export async function forgetFailure(req: PayloadRequest): Promise<void> {
  if (await lastFailure(req)) await req.payload.kv.delete(KEY)
}

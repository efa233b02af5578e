// Kept in the database, because the likeliest trouble is that the backups' folder cannot be written.
import type { PayloadRequest } from 'payload'

const KEY = 'backup-trouble'

export interface Trouble {
  name: string
  detail: string
}

/** What went wrong with the last backup that the shop tried to make. */
export function lastTrouble({ payload }: PayloadRequest): Promise<Trouble | null> {
  return payload.kv.get<Trouble>(KEY)
}

export async function noteTrouble(req: PayloadRequest, trouble: Trouble | null): Promise<void> {
  if (trouble) await req.payload.kv.set(KEY, trouble)
  else if (await lastTrouble(req)) await req.payload.kv.delete(KEY)
}

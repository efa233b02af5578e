// What the bucket holds is noted in the database, so that «Hoy» neither waits for it nor fails with it.
import type { PayloadRequest } from 'payload'

import { isOfThisShop } from '@/domain/backups'
import { environment } from '@/platform/settings/environment'

import { backupStorage, listBackups } from '../use-cases/backup-folder'

const KEY = 'last-backup-in-bucket'

interface Note {
  place: string
  at: string | null
}

async function newestStored(): Promise<Date | null> {
  return (await listBackups()).find(isOfThisShop)?.at ?? null
}

/** For whatever has changed the stored backups, or the note. */
export async function lookAtBucket({ payload }: PayloadRequest): Promise<void> {
  if (!environment().bucket) return
  const note: Note = { place: backupStorage().place, at: (await newestStored())?.toISOString() ?? null }
  await payload.kv.set(KEY, note)
}

export async function lastBackupAt({ payload }: PayloadRequest): Promise<Date | null> {
  if (!environment().bucket) return newestStored().catch(() => null)
  const note = await payload.kv.get<Note>(KEY)
  return note?.at && note.place === backupStorage().place ? new Date(note.at) : null
}

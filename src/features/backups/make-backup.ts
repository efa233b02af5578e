import type { PayloadRequest } from 'payload'

import { type Backup, isBackupDue } from '@/domain/backups'
import { Refusal } from '@/domain/refusal'
import { ifAlone } from '@/platform/database/alone'
import { requireStaff } from '@/platform/guards'
import type { Routine } from '@/platform/routines'

import { listBackups, removeExpiredBackups, storeBackup } from './backup-folder'
import { forgetFailure, noteFailure } from './last-failure'

/** Older backups go only after a new one is safe. */
async function makeBackup(req: PayloadRequest, backup: Backup): Promise<true> {
  try {
    await storeBackup(req, backup)
  } catch (error) {
    await noteFailure(req, error, backup.at).catch(() => undefined)
    throw error
  }
  await forgetFailure(req)
  await removeExpiredBackups()
  return true
}

export async function backUpNow(req: PayloadRequest, now: Date): Promise<void> {
  requireStaff(req)
  const made = await ifAlone(req.payload, 'backup', () => makeBackup(req, { kind: 'manual', at: now }))
  if (!made)
    throw new Refusal('backup_running', 'Ya se está haciendo una copia. Aparecerá aquí en un momento')
}

async function backUpIfDue(req: PayloadRequest, now: Date): Promise<void> {
  await ifAlone(req.payload, 'backup', async () => {
    if (isBackupDue(await listBackups(), now)) await makeBackup(req, { kind: 'nocturna', at: now })
  })
}

export const nightlyBackup: Routine = {
  name: 'nightly backup',
  everyMinutes: 30,
  firstAfterMinutes: 5,
  run: backUpIfDue,
}

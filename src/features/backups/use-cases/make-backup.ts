import type { PayloadRequest } from 'payload'

import { type Backup, isBackupDue } from '@/domain/backups'
import { formatInstant } from '@/domain/days'
import { isRefusal, Refusal } from '@/domain/refusal'
import { requirePermission } from '@/platform/auth/guards'
import { withAdvisoryLock } from '@/platform/database/advisory-lock'
import type { Routine } from '@/platform/runtime/routines'

import { describeMissingPhotos } from '../queries/describe'
import { noteTrouble } from '../queries/last-trouble'
import { listBackups, removeExpiredBackups, storeBackup } from './backup-folder'

/** Older backups go only after a new one is safe. */
async function makeBackup(req: PayloadRequest, backup: Backup): Promise<true> {
  const which = `La copia del ${formatInstant(backup.at)}`
  const manifest = await storeBackup(req, backup).catch(async (error: unknown) => {
    const detail = isRefusal(error) ? error.message : 'La causa está en el registro del servidor.'
    await noteTrouble(req, { name: `${which} falló`, detail }).catch(() => undefined)
    throw error
  })
  const detail = describeMissingPhotos(manifest)
  await noteTrouble(req, detail === null ? null : { name: `${which} está incompleta`, detail })
  await removeExpiredBackups()
  return true
}

export async function backUpNow(req: PayloadRequest, now: Date): Promise<void> {
  requirePermission(req, 'manageData')
  const made = await withAdvisoryLock(req.payload, 'backup', () =>
    makeBackup(req, { kind: 'manual', at: now }),
  )
  if (!made)
    throw new Refusal('backup_running', 'Ya se está haciendo una copia. Aparecerá aquí en un momento')
}

async function backUpIfDue(req: PayloadRequest, now: Date): Promise<void> {
  await withAdvisoryLock(req.payload, 'backup', async () => {
    if (isBackupDue(await listBackups(), now)) await makeBackup(req, { kind: 'nocturna', at: now })
  })
}

export const nightlyBackup: Routine = {
  name: 'nightly backup',
  everyMinutes: 30,
  firstAfterMinutes: 5,
  run: backUpIfDue,
}

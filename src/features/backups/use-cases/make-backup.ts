import type { PayloadRequest } from 'payload'

import { type Backup, type BackupKind, expiredBackups, isBackupDue, isOfSameNight } from '@/domain/backups'
import { formatInstant } from '@/domain/days'
import { isRefusal, Refusal } from '@/domain/refusal'
import { requirePermission } from '@/platform/auth/guards'
import { withAdvisoryLock } from '@/platform/database/advisory-lock'
import type { Routine } from '@/platform/runtime/routines'
import { chunksOf } from '@/platform/storage/disk'

import { describeMissingPhotos } from '../queries/describe'
import { awaitsRestore } from '../queries/emptiness'
import { lastBackupAt, lookAtBucket } from '../queries/last-backup'
import { noteTrouble } from '../queries/last-trouble'
import type { Manifest } from './archive/manifest'
import { backupStorage, listBackups, putBackup } from './backup-folder'
import { photoListName, putPhotoList, removeUnneededPhotos, sharedPhotoKeeper } from './shared-photos'
import { withArchive } from './write-archive'

async function storeBackup(req: PayloadRequest, backup: Backup): Promise<Manifest> {
  const keeper = await sharedPhotoKeeper(backup.at)
  return withArchive(req, keeper, backup.at, async (file, manifest) => {
    await putPhotoList(backup, manifest.photos)
    await putBackup(backup, chunksOf(file))
    return manifest
  }).catch(async (error: unknown) => {
    // The photos that it copied may be what filled the disk, which the shop needs to go on working.
    if (isRefusal(error) && error.code === 'disk')
      await Promise.allSettled([keeper.removeAdded(), backupStorage().delete(photoListName(backup))])
    throw error
  })
}

async function removeExpired(now: Date): Promise<void> {
  for (const { name } of expiredBackups(await listBackups())) await backupStorage().delete(name)
  await removeUnneededPhotos(now)
}

/** Puts the cause on «Hoy». */
function failed(req: PayloadRequest, at: Date): (error: unknown) => Promise<never> {
  return async (error) => {
    const detail = isRefusal(error) ? error.message : 'La causa está en el registro del servidor.'
    await noteTrouble(req, { name: `La copia del ${formatInstant(at)} falló`, detail }).catch(() => undefined)
    throw error
  }
}

/** Older backups go only after a new one is safe. */
async function makeBackup(req: PayloadRequest, kind: BackupKind, at: Date): Promise<true> {
  const manifest = await storeBackup(req, { kind, at, photosApart: true }).catch(failed(req, at))
  const detail = describeMissingPhotos(manifest)
  await noteTrouble(
    req,
    detail ? { name: `La copia del ${formatInstant(at)} está incompleta`, detail } : null,
  )
  await lookAtBucket(req)
  await removeExpired(at)
  return true
}

export async function backUpNow(req: PayloadRequest, now: Date): Promise<void> {
  requirePermission(req, 'manageData')
  const made = await withAdvisoryLock(req.payload, 'backup', () => makeBackup(req, 'manual', now))
  if (!made)
    throw new Refusal('backup_running', 'Ya se está haciendo una copia. Aparecerá aquí en un momento')
}

async function backUpIfDue(req: PayloadRequest, now: Date): Promise<void> {
  await withAdvisoryLock(req.payload, 'backup', async () => {
    // Asked first, so that a bucket that is down by day is not taken for a failed backup.
    const last = await lastBackupAt(req)
    if (last && isOfSameNight(last, now)) return
    const stored = await listBackups().catch(failed(req, now))
    // Its empty backups would push out the good ones.
    if (await awaitsRestore(req, stored)) return
    if (isBackupDue(stored, now)) await makeBackup(req, 'nocturna', now)
    else await lookAtBucket(req)
  })
}

export const nightlyBackup: Routine = {
  name: 'nightly backup',
  everyMinutes: 30,
  firstAfterMinutes: 5,
  run: backUpIfDue,
}

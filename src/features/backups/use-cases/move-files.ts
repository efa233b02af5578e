import type { PayloadRequest } from 'payload'

import { type Backup, backupName } from '@/domain/backups'
import { Refusal } from '@/domain/refusal'
import { photoFileNames } from '@/features/photos/queries/photo-files'
import { withAdvisoryLock } from '@/platform/database/advisory-lock'
import { type Folder, type Medium, storageOf } from '@/platform/storage/folders'
import { severalAtOnce } from '@/platform/storage/several'
import { sizesIn } from '@/platform/storage/storage'

import { lookAtBucket } from '../queries/last-backup'
import { backupStorage, listBackups, putBackup } from './backup-folder'
import { photoListName, readPhotoList, sharedPhotos } from './shared-photos'

export interface Moved {
  photos: number
  backups: number
  /** Photo files that are in neither place. */
  missing: string[]
}

interface Way {
  from: Medium
  to: Medium
}

/** Those of `names` that are not there yet, or have another size there. */
async function copyFiles(
  folder: Folder,
  names: string[],
  way: Way,
): Promise<{ copied: number; missing: string[] }> {
  const [from, to] = [storageOf(folder, way.from), storageOf(folder, way.to)]
  const [here, there] = await Promise.all([sizesIn(from), sizesIn(to)])
  const outcome = { copied: 0, missing: [] as string[] }
  await severalAtOnce(new Set(names), async (name) => {
    const content = here.has(name) && here.get(name) !== there.get(name) && (await from.get(name))
    if (content) {
      await to.put(name, content)
      outcome.copied += 1
    } else if (!there.has(name)) outcome.missing.push(name)
  })
  return outcome
}

/** Each after its photos and its list, so that one which is there is whole. */
async function copyBackups(way: Way): Promise<number> {
  const unencrypted = (backup: Backup): string => backupName({ ...backup, encrypted: false })
  const there = new Set((await listBackups(way.to)).map(unencrypted))
  const waiting = (await listBackups(way.from)).filter((backup) => !there.has(unencrypted(backup)))
  for (const backup of waiting) {
    if (backup.photosApart) {
      const photos = (await readPhotoList(backup, way.from)) ?? (await sharedPhotos(way.from).list())
      await copyFiles(
        'backup-photos',
        photos.map(({ name }) => name),
        way,
      )
      await copyFiles('backups', [photoListName(backup)], way)
    }
    await putBackup(backup, backupStorage(way.from).read(backup.name), way.to)
  }
  return waiting.length
}

/** Copies the shop's photos and backups between the disk and the bucket. It deletes nothing, and can be repeated. */
export async function moveFiles(req: PayloadRequest, to: Medium): Promise<Moved> {
  const way: Way = { from: to === 'disk' ? 'bucket' : 'disk', to }
  const moved = await withAdvisoryLock(req.payload, 'backup', async () => {
    const { copied, missing } = await copyFiles('photos', await photoFileNames(req), way)
    const backups = await copyBackups(way)
    await lookAtBucket(req)
    return { photos: copied, backups, missing }
  })
  if (!moved) throw new Refusal('backup_running', 'Se está haciendo una copia. Repite la orden cuando acabe.')
  return moved
}

// Stored backups share one copy of each photo. Beside each backup lies the list of those that it needs, because the
// shop cannot read a backup that it has encrypted.
import { type Backup, backupName } from '@/domain/backups'
import { Refusal } from '@/domain/refusal'
import { type Medium, storageOf } from '@/platform/storage/folders'
import { photoStorage } from '@/platform/storage/photos'
import { severalAtOnce } from '@/platform/storage/several'
import { sizesIn, type Storage } from '@/platform/storage/storage'

import { checksumOf, type ListedPhoto, PHOTO_NAME, photoListSchema } from './archive/manifest'
import { backupStorage, listBackups } from './backup-folder'
import type { PhotoKeeper } from './write-archive'

const LIST_NAME = /^berriro-\S+-sin-fotos\.json$/
const DAY_MS = 24 * 3_600_000
/** A backup that is still being made, perhaps by a process that has lost its lock, is in no list yet. */
const GRACE_MS = DAY_MS

export function sharedPhotos(medium?: Medium): Storage {
  return storageOf('backup-photos', medium)
}

export function photoListName(backup: Backup): string {
  return backupName({ ...backup, encrypted: false }).replace(/zip$/, 'json')
}

/** Null if the list is lost or damaged. */
export async function readPhotoList(backup: Backup, medium?: Medium): Promise<ListedPhoto[] | null> {
  const content = await backupStorage(medium).get(photoListName(backup))
  try {
    return photoListSchema.parse(JSON.parse(String(content)))
  } catch {
    return null
  }
}

/** Those that are not among the shared photos, or not at their full size. */
export async function notShared(photos: ListedPhoto[]): Promise<ListedPhoto[]> {
  const sizes = await sizesIn(sharedPhotos())
  return photos.filter(({ name, bytes }) => sizes.get(name) !== bytes)
}

/** Those of the last backup that are still sound. Each day a different part is read, because a bucket charges for that. */
async function alreadyShared(now: Date): Promise<Map<string, ListedPhoto>> {
  const last = (await listBackups()).find(({ photosApart }) => photosApart)
  const listed = (last && (await readPhotoList(last))) ?? []
  const sound = new Map(listed.map((photo) => [photo.name, photo]))
  for (const { name } of await notShared(listed)) sound.delete(name)

  const digit = (Math.floor(now.getTime() / DAY_MS) % 16).toString(16)
  const inTurn = [...sound.values()].filter(({ sha256 }) => sha256.startsWith(digit))
  await severalAtOnce(inTurn, async ({ name, sha256 }) => {
    const content = await sharedPhotos().get(name)
    if (!content || checksumOf(content).sha256 !== sha256) sound.delete(name)
  })
  return sound
}

interface SharedPhotoKeeper extends PhotoKeeper {
  /** Deletes the copies that were not there before it, which no other backup can need. */
  removeAdded: () => Promise<void>
}

/** Copies only the photos that are not there yet. A name always means the same picture. */
export async function sharedPhotoKeeper(now: Date): Promise<SharedPhotoKeeper> {
  const kept = await alreadyShared(now)
  const [live, shared] = [photoStorage(), sharedPhotos()]
  const before = await sizesIn(shared)
  return {
    keep: (names) =>
      severalAtOnce(names, async (name) => {
        const content = !kept.has(name) && PHOTO_NAME.test(name) && (await live.get(name))
        if (!content) return
        await shared.put(name, content)
        kept.set(name, { name, ...checksumOf(content) })
      }),
    add: (name) => Promise.resolve(kept.get(name) ?? null),
    removeAdded: () =>
      severalAtOnce(
        [...kept.keys()].filter((name) => !before.has(name)),
        shared.delete,
      ),
  }
}

/** Before the backup itself is stored, so that none is ever without its list. */
export async function putPhotoList(backup: Backup, photos: ListedPhoto[]): Promise<void> {
  const [lost] = await notShared(photos)
  if (lost)
    throw new Refusal('photo_lost', `La foto ${lost.name} ha desaparecido de ${sharedPhotos().place}.`)
  await backupStorage().put(photoListName(backup), Buffer.from(JSON.stringify(photos)))
}

/** Removes the lists and photos that no stored backup needs. If one's list cannot be read, it may need any photo. */
export async function removeUnneededPhotos(now: Date): Promise<void> {
  const backups = (await listBackups()).filter(({ photosApart }) => photosApart)
  const needed = new Set(backups.map(photoListName))
  for (const backup of backups) {
    const photos = await readPhotoList(backup)
    if (!photos) return
    for (const { name } of photos) needed.add(name)
  }

  async function prune(storage: Storage, ours: RegExp): Promise<void> {
    const unneeded = (await storage.list()).filter(
      ({ name, writtenAt }) =>
        ours.test(name) && !needed.has(name) && now.getTime() - writtenAt.getTime() > GRACE_MS,
    )
    await severalAtOnce(unneeded, ({ name }) => storage.delete(name))
  }
  await prune(sharedPhotos(), PHOTO_NAME)
  await prune(backupStorage(), LIST_NAME)
}

import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises'
import path from 'node:path'

import { dataPath } from '@/platform/settings/environment'
import { photoStorage } from '@/platform/storage/photos'

import { PHOTO_NAME } from './archive/manifest'

const ABANDONED_AFTER_MS = 24 * 3_600_000

/** Gives the place of a photo file that stays put until the backup ends, or null if the file is gone. */
export type Pin = (name: string) => Promise<string | null>

/** Removes what a backup that was killed left in a folder. */
export async function removeAbandoned(folder: string, names: RegExp): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => names.test(each))) {
    const leftover = path.join(folder, name)
    const { mtimeMs = Infinity } = (await stat(leftover).catch(() => null)) ?? {}
    if (Date.now() - mtimeMs > ABANDONED_AFTER_MS) await rm(leftover, { recursive: true, force: true })
  }
}

/**
 * Files have no snapshot, so each is copied before the rows are read: a photo deleted after that still goes
 * into the archive with its row.
 */
export async function withPinnedPhotos<Value>(work: (pin: Pin) => Promise<Value>): Promise<Value> {
  const parent = dataPath('tmp')
  await mkdir(parent, { recursive: true, mode: 0o700 })
  await removeAbandoned(parent, /^photos-/)
  const folder = await mkdtemp(path.join(parent, 'photos-'))
  const photos = photoStorage()
  const pinned = new Set<string>()

  const pin: Pin = async (name) => {
    if (!PHOTO_NAME.test(name)) return null
    const target = path.join(folder, name)
    if (!pinned.has(name) && !(await photos.copyTo(name, target))) return null
    pinned.add(name)
    return target
  }

  try {
    for (const name of await photos.list()) await pin(name)
    return await work(pin)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

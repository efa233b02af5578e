import { copyFile, link, mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises'
import path from 'node:path'

import { photoFilesOnDisk } from '@/features/photos/queries/photo-files'
import { dataPath } from '@/platform/settings/environment'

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
 * Files have no snapshot, so each gets a second name before the rows are read: a photo deleted after that
 * still goes into the archive with its row. It takes no room, except on a disk without hard links.
 */
export async function withPinnedPhotos<Value>(work: (pin: Pin) => Promise<Value>): Promise<Value> {
  const parent = dataPath('tmp')
  await mkdir(parent, { recursive: true, mode: 0o700 })
  await removeAbandoned(parent, /^photos-/)
  const folder = await mkdtemp(path.join(parent, 'photos-'))
  const photos = dataPath('photos')
  const pinned = new Set<string>()

  const pin: Pin = async (name) => {
    if (!PHOTO_NAME.test(name)) return null
    const [source, target] = [path.join(photos, name), path.join(folder, name)]
    try {
      if (!pinned.has(name)) await link(source, target).catch(() => copyFile(source, target))
    } catch (error) {
      if (['ENOENT', 'EISDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return null
      throw error
    }
    pinned.add(name)
    return target
  }

  try {
    for (const name of await photoFilesOnDisk()) await pin(name)
    return await work(pin)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

import { createWriteStream, existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'

import { explainDiskFault } from '@/platform/files/disk-faults'
import { dataPath } from '@/platform/settings/environment'

import { photoEntry } from './archive/manifest'
import type { Archive } from './archive/open-archive'

/**
 * Puts the archive's photos in place, and gives the function that takes out those that were not there
 * before. A name always means the same picture, so replacing a file loses nothing.
 */
export async function placePhotos(archive: Archive): Promise<() => Promise<void>> {
  const folder = dataPath('photos')
  const draft = path.join(folder, '.restoring')
  const added: string[] = []
  const takeOut = async (): Promise<void> => {
    for (const file of [draft, ...added]) await rm(file, { force: true }).catch(() => undefined)
  }

  try {
    await mkdir(folder, { recursive: true })
    for (const { name } of archive.manifest.photos) {
      const file = path.join(folder, name)
      await pipeline(archive.read(photoEntry(name)), createWriteStream(draft))
      if (!existsSync(file)) added.push(file)
      await rename(draft, file)
    }
    return takeOut
  } catch (error) {
    await takeOut()
    throw explainDiskFault(error, folder)
  }
}

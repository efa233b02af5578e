import { explainDiskFault } from '@/platform/files/disk-faults'
import { photoStorage } from '@/platform/storage/photos'

import { photoEntry } from './archive/manifest'
import type { Archive } from './archive/open-archive'

/**
 * Puts the archive's photos in place, and gives the function that takes out those that were not there
 * before. A name always means the same picture, so replacing a file loses nothing.
 */
export async function placePhotos(archive: Archive): Promise<() => Promise<void>> {
  const photos = photoStorage()
  const added: string[] = []
  const takeOut = async (): Promise<void> => {
    for (const name of added) await photos.delete(name).catch(() => undefined)
  }

  try {
    const before = new Set(await photos.list())
    for (const { name } of archive.manifest.photos) {
      await photos.put(name, archive.read(photoEntry(name)))
      if (!before.has(name)) added.push(name)
    }
    return takeOut
  } catch (error) {
    await takeOut()
    throw explainDiskFault(error, photos.place)
  }
}

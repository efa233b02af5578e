import { buffer } from 'node:stream/consumers'

import { photoStorage } from '@/platform/storage/photos'
import { severalAtOnce } from '@/platform/storage/several'
import { sizesIn } from '@/platform/storage/storage'

import { photoEntry } from './archive/manifest'
import type { Archive } from './archive/open-archive'

/**
 * Puts the archive's photos in place, and gives the function that takes out those that were not there
 * before. A name always means the same picture, so replacing a file loses nothing.
 */
export async function placePhotos(archive: Archive): Promise<() => Promise<void>> {
  const photos = photoStorage()
  const added: string[] = []
  const takeOut = (): Promise<void> => severalAtOnce(added, photos.delete).catch(() => undefined)

  try {
    const before = await sizesIn(photos)
    await severalAtOnce(archive.manifest.photos, async ({ name }) => {
      await photos.put(name, await buffer(archive.read(photoEntry(name))))
      if (!before.has(name)) added.push(name)
    })
    return takeOut
  } catch (error) {
    await takeOut()
    throw error
  }
}

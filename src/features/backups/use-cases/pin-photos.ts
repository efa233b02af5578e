import { createReadStream } from 'node:fs'
import path from 'node:path'

import { withScratchFolder } from '@/platform/files/drafts'
import { photoStorage } from '@/platform/storage/photos'
import { severalAtOnce } from '@/platform/storage/several'

import { PHOTO_NAME, photoEntry } from './archive/manifest'
import type { PhotoKeeper } from './write-archive'

/** For an archive that holds its own photos. Each gets a local copy, which stays put until `work` ends. */
export function withPinnedPhotos<Value>(work: (keeper: PhotoKeeper) => Promise<Value>): Promise<Value> {
  const photos = photoStorage()
  const pinned = new Set<string>()
  return withScratchFolder((folder) =>
    work({
      keep: (names) =>
        severalAtOnce(names, async (name) => {
          if (pinned.has(name) || !PHOTO_NAME.test(name)) return
          if (await photos.copyTo(name, path.join(folder, name))) pinned.add(name)
        }),
      add: async (name, addEntry) =>
        pinned.has(name)
          ? addEntry(photoEntry(name), createReadStream(path.join(folder, name)), { compress: false })
          : null,
    }),
  )
}

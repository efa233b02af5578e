import { writeFile } from 'node:fs/promises'

import type { PayloadRequest } from 'payload'

import { backupEncrypter, encrypted } from '@/platform/files/age'
import { explainDiskFault } from '@/platform/files/disk-faults'
import { writeThroughDraft } from '@/platform/files/drafts'
import { chunksOf } from '@/platform/storage/disk'

import type { Manifest } from './archive/manifest'
import { withPinnedPhotos } from './pin-photos'
import { withArchive, writeArchive } from './write-archive'

/** The whole shop in one file, which takes its name only once the archive has been read back and is on the disk. */
export function writeBackup(req: PayloadRequest, file: string, now: Date): Promise<Manifest> {
  const encrypter = backupEncrypter()
  const explain = (error: unknown): never => {
    throw explainDiskFault(error, file)
  }
  return withPinnedPhotos((photos) =>
    writeThroughDraft(file, (draft) => {
      if (!encrypter) return writeArchive(req, draft, photos, now)
      return withArchive(req, photos, now, async (plain, manifest) => {
        const content = encrypted(chunksOf(plain), encrypter)
        await writeFile(draft, content, { mode: 0o600, flush: true }).catch(explain)
        return manifest
      })
    }).catch(explain),
  )
}

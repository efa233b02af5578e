import { PassThrough } from 'node:stream'

import { fromBufferPromise } from 'yauzl'

import { Refusal } from '@/domain/refusal'
import type { Chunks } from '@/platform/storage/storage'

import { type ListedPhoto, photoEntry } from './archive/manifest'
import { damaged } from './archive/open-archive'
import { type AddEntry, writeZip } from './archive/write-zip'
import { backupStorage, protect, type StoredBackup } from './backup-folder'
import { notShared, readPhotoList, sharedPhotos } from './shared-photos'

/** The shop cannot open an encrypted one, which therefore goes in as it is, beside its photos. */
async function addData(add: AddEntry, { name, encrypted }: StoredBackup, data: Buffer): Promise<void> {
  if (encrypted) {
    await add(name, [data], { compress: false })
    return
  }
  const zip = await fromBufferPromise(data)
  for await (const entry of zip.eachEntry()) await add(entry.fileName, await zip.openReadStreamPromise(entry))
}

async function addPhotos(add: AddEntry, photos: ListedPhoto[]): Promise<void> {
  const shared = sharedPhotos()
  for (const { name, sha256 } of photos) {
    const added = await add(photoEntry(name), shared.read(name), { compress: false })
    if (added.sha256 !== sha256) throw damaged(`${photoEntry(name)} ha cambiado`)
  }
}

async function* zipped(fill: (add: AddEntry) => Promise<void>): Chunks {
  const output = new PassThrough()
  // Its failure reaches the reader through `output`, and says more than the interruption does.
  const failure = writeZip(output, fill).catch((error: unknown) => error)
  try {
    yield* output
  } catch {
    throw await failure
  }
}

/** A stored backup as one file that needs nothing else. It is put together as it is read, and takes no room. */
export async function wholeBackup(backup: StoredBackup): Promise<{ name: string; content: Chunks }> {
  if (!backup.photosApart) return protect(backup, backupStorage().read(backup.name))

  const [data, photos] = await Promise.all([backupStorage().get(backup.name), readPhotoList(backup)])
  if (!data) throw new Refusal('not_found', 'Esa copia ya no existe')
  if (!photos) throw damaged('falta la lista de sus fotos')
  const [lost] = await notShared(photos)
  if (lost) throw damaged(`falta ${photoEntry(lost.name)}`)

  const content = zipped(async (add) => {
    await addData(add, backup, data)
    await addPhotos(add, photos)
  })
  return protect({ kind: backup.kind, at: backup.at }, content)
}

import { randomBytes } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { rename, rm } from 'node:fs/promises'

import type { PayloadRequest } from 'payload'

import { explainDiskFault } from '@/platform/files/disk-faults'
import { secretMark } from '@/platform/settings/secret'

import {
  FORMAT,
  FORMAT_VERSION,
  type Manifest,
  MANIFEST_ENTRY,
  photoEntry,
  SEAL_ENTRY,
  tableEntry,
} from './archive/manifest'
import { openArchive } from './archive/open-archive'
import { type AddEntry, writeZip } from './archive/write-zip'
import { type Snapshot, withSnapshot } from './database/snapshot'
import { type Pin, withPinnedPhotos } from './pin-photos'

export const DRAFT_NAME = /\.[0-9a-f]{8}\.partial$/

async function addTables(add: AddEntry, { tables }: Snapshot): Promise<Manifest['tables']> {
  const added: Manifest['tables'] = []
  for (const { name, columns, batches } of tables) {
    let rows = 0
    async function* lines(): AsyncGenerator<Buffer> {
      for await (const batch of batches) {
        rows += batch.length
        yield Buffer.from(batch.map((row) => `${JSON.stringify(row)}\n`).join(''))
      }
    }
    const checksum = await add(tableEntry(name), lines())
    added.push({ name, columns, rows, ...checksum })
  }
  return added
}

async function addPhotos(
  add: AddEntry,
  pin: Pin,
  names: string[],
): Promise<Pick<Manifest, 'photos' | 'missingPhotos'>> {
  const photos: Manifest['photos'] = []
  const missingPhotos: string[] = []
  for (const name of names) {
    const file = await pin(name)
    if (!file) missingPhotos.push(name)
    else photos.push({ name, ...(await add(photoEntry(name), createReadStream(file), { compress: false })) })
  }
  return { photos, missingPhotos }
}

async function addShop(req: PayloadRequest, add: AddEntry, pin: Pin, now: Date): Promise<void> {
  const { photoFiles, ...database } = await withSnapshot(req, async (snapshot) => {
    // Those uploaded while the others were being pinned.
    for (const name of snapshot.photoFiles) await pin(name)
    return { ...snapshot, tables: await addTables(add, snapshot) }
  })
  const createdAt = now.toISOString()
  const manifest: Manifest = {
    format: FORMAT,
    version: FORMAT_VERSION,
    createdAt,
    secretMark: secretMark(createdAt),
    ...database,
    ...(await addPhotos(add, pin, photoFiles)),
  }
  const { sha256 } = await add(MANIFEST_ENTRY, [Buffer.from(JSON.stringify(manifest))])
  await add(SEAL_ENTRY, [Buffer.from(sha256)])
}

/** The file takes its name only once it is on the disk and has been read back whole. */
export async function writeBackup(req: PayloadRequest, file: string, now: Date): Promise<Manifest> {
  const draft = `${file}.${randomBytes(4).toString('hex')}.partial`
  try {
    await writeZip(draft, (add) => withPinnedPhotos((pin) => addShop(req, add, pin, now)))
    const { manifest, close } = await openArchive(draft)
    close()
    await rename(draft, file)
    return manifest
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    throw explainDiskFault(error, file)
  }
}

import { open } from 'node:fs/promises'
import path from 'node:path'

import type { PayloadRequest } from 'payload'

import { photoFileNames } from '@/features/photos/queries/photo-files'
import { withScratchFolder } from '@/platform/files/drafts'
import { secretMark } from '@/platform/settings/secret'

import {
  type Checksum,
  FORMAT,
  FORMAT_VERSION,
  type Manifest,
  MANIFEST_ENTRY,
  SEAL_ENTRY,
  tableEntry,
} from './archive/manifest'
import { openArchive } from './archive/open-archive'
import { type AddEntry, writeZip } from './archive/write-zip'
import { type Snapshot, withSnapshot } from './database/snapshot'

/** Where a backup's photos go. */
export interface PhotoKeeper {
  /** Makes these safe from deletion, if they are still there. */
  keep: (names: string[]) => Promise<void>
  /** Makes one that was kept part of the backup. Null for any other. */
  add: (name: string, addEntry: AddEntry) => Promise<Checksum | null>
}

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
  keeper: PhotoKeeper,
  names: string[],
): Promise<Pick<Manifest, 'photos' | 'missingPhotos'>> {
  const photos: Manifest['photos'] = []
  const missingPhotos: string[] = []
  for (const name of names) {
    const checksum = await keeper.add(name, add)
    if (checksum) photos.push({ name, ...checksum })
    else missingPhotos.push(name)
  }
  return { photos, missingPhotos }
}

async function addShop(req: PayloadRequest, add: AddEntry, keeper: PhotoKeeper, now: Date): Promise<void> {
  // Files have no snapshot, so they are kept before the rows are read: one deleted after that still goes with its row.
  await keeper.keep(await photoFileNames(req))
  const { photoFiles, ...database } = await withSnapshot(req, async (snapshot) => {
    // Those uploaded in the meantime.
    await keeper.keep(snapshot.photoFiles)
    return { ...snapshot, tables: await addTables(add, snapshot) }
  })
  const createdAt = now.toISOString()
  const manifest: Manifest = {
    format: FORMAT,
    version: FORMAT_VERSION,
    createdAt,
    secretMark: secretMark(createdAt),
    ...database,
    ...(await addPhotos(add, keeper, photoFiles)),
  }
  const { sha256 } = await add(MANIFEST_ENTRY, [Buffer.from(JSON.stringify(manifest))])
  await add(SEAL_ENTRY, [Buffer.from(sha256)])
}

/** Writes a new file that only its owner can read, and reads it back whole. */
export async function writeArchive(
  req: PayloadRequest,
  file: string,
  keeper: PhotoKeeper,
  now: Date,
): Promise<Manifest> {
  const output = (await open(file, 'wx', 0o600)).createWriteStream({ flush: true })
  await writeZip(output, (add) => addShop(req, add, keeper, now))
  const { manifest, close } = await openArchive(file, { mayLackPhotos: true })
  close()
  return manifest
}

/** An archive that lasts as long as `work`. It is never encrypted, so it stays in the data folder. */
export function withArchive<Value>(
  req: PayloadRequest,
  keeper: PhotoKeeper,
  now: Date,
  work: (file: string, manifest: Manifest) => Promise<Value>,
): Promise<Value> {
  return withScratchFolder(async (folder) => {
    const file = path.join(folder, 'backup.zip')
    return work(file, await writeArchive(req, file, keeper, now))
  })
}

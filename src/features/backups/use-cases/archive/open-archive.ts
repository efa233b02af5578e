import { createHash } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'

import { type Entry, openPromise, type ZipFile } from 'yauzl'

import { isRefusal, Refusal } from '@/domain/refusal'
import { unknownMigration } from '@/platform/database/migrate'

import {
  type Checksum,
  FORMAT_VERSION,
  headingSchema,
  type Manifest,
  MANIFEST_ENTRY,
  manifestSchema,
  photoEntry,
  SEAL_ENTRY,
  tableEntry,
} from './manifest'

/** Room for the checksums of half a million photo files. */
const MAX_MANIFEST_BYTES = 64 * 2 ** 20

export interface Archive {
  manifest: Manifest
  /** The manifest lists photos, and they are somewhere else. */
  lacksPhotos: boolean
  /** Fails at the end if what it gave is not what the manifest says. */
  read: (entry: string) => AsyncGenerator<Buffer>
  close: () => void
}

export function damaged(why: string): Refusal {
  return new Refusal('backup_damaged', `La copia está dañada o incompleta: ${why}.`)
}

function notOurs(): Refusal {
  return new Refusal('not_a_backup', 'El archivo no es una copia de seguridad de Berriro.')
}

function tooNew(): Refusal {
  return new Refusal(
    'backup_too_new',
    'La copia es de una versión de Berriro más nueva que esta. Actualiza Berriro antes de restaurarla.',
  )
}

export async function openZip(file: string): Promise<ZipFile> {
  const found = await stat(file).catch(() => null)
  if (!found?.isFile()) throw new Refusal('no_file', `No se encuentra el archivo ${file}.`)
  return openPromise(file, { autoClose: false, strictFileNames: true }).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES') {
      throw damaged('no se abre como un archivo zip. Puede que esté cortada, o que no sea una copia')
    }
    throw new Refusal('no_file', `No hay permiso para leer el archivo ${file}.`)
  })
}

/** The library refuses a name that is absolute or climbs out of its folder. */
export async function listEntries(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>()
  for await (const entry of zip.eachEntry()) {
    if (entries.has(entry.fileName)) throw damaged(`${entry.fileName} está dos veces`)
    if (!entry.fileName.endsWith('/')) entries.set(entry.fileName, entry)
  }
  return entries
}

async function readManifest(zip: ZipFile, entries: Map<string, Entry>): Promise<Manifest> {
  if (!entries.has(MANIFEST_ENTRY) && !entries.has(SEAL_ENTRY)) throw notOurs()
  const whole = async (name: string): Promise<Buffer> => {
    const entry = entries.get(name)
    if (!entry || entry.uncompressedSize > MAX_MANIFEST_BYTES) throw damaged(`no se puede leer ${name}`)
    return buffer(await zip.openReadStreamPromise(entry))
  }
  const bytes = await whole(MANIFEST_ENTRY)
  const json: unknown = JSON.parse(bytes.toString())
  const heading = headingSchema.safeParse(json).data
  if (!heading) throw notOurs()
  if (heading.version > FORMAT_VERSION) throw tooNew()

  if ((await whole(SEAL_ENTRY)).toString() !== createHash('sha256').update(bytes).digest('hex')) {
    throw damaged(`${MANIFEST_ENTRY} ha cambiado`)
  }
  const manifest = manifestSchema.parse(json)
  if (unknownMigration(manifest.migrations) !== undefined) throw tooNew()
  return manifest
}

async function verify(zip: ZipFile, mayLackPhotos: boolean): Promise<Archive> {
  const entries = await listEntries(zip)
  const manifest = await readManifest(zip, entries)
  const holdsNone = !manifest.photos.some(({ name }) => entries.has(photoEntry(name)))
  const lacksPhotos = mayLackPhotos && holdsNone && manifest.photos.length > 0
  const listed = new Map<string, Checksum>([
    ...manifest.tables.map((table) => [tableEntry(table.name), table] as const),
    ...(lacksPhotos ? [] : manifest.photos).map((photo) => [photoEntry(photo.name), photo] as const),
  ])
  for (const name of entries.keys()) {
    if (!listed.has(name) && name !== MANIFEST_ENTRY && name !== SEAL_ENTRY) throw damaged(`sobra ${name}`)
  }

  async function* read(name: string): AsyncGenerator<Buffer> {
    const [entry, expected] = [entries.get(name), listed.get(name)]
    if (!entry) throw damaged(`falta ${name}`)
    if (entry.uncompressedSize !== expected?.bytes) throw damaged(`${name} ha cambiado`)
    const hash = createHash('sha256')
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      hash.update(chunk as Buffer)
      yield chunk
    }
    if (hash.digest('hex') !== expected.sha256) throw damaged(`${name} ha cambiado`)
  }

  for (const name of listed.keys()) {
    const chunks = read(name)
    while (!(await chunks.next()).done);
  }
  return { manifest, lacksPhotos, read, close: zip.close.bind(zip) }
}

/** Reads a backup from end to end, and refuses it unless it is whole and this release can restore it. */
export async function openArchive(file: string, { mayLackPhotos = false } = {}): Promise<Archive> {
  const zip = await openZip(file)
  try {
    return await verify(zip, mayLackPhotos)
  } catch (error) {
    zip.close()
    throw isRefusal(error) ? error : damaged('su contenido no se puede leer, o no es el de una copia')
  }
}

// From whatever someone has of a backup to an archive that can be restored.
import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { buffer } from 'node:stream/consumers'

import { parseBackupName } from '@/domain/backups'
import { isRefusal, Refusal } from '@/domain/refusal'
import { decryptFile, isEncrypted, readIdentities } from '@/platform/files/age'
import { withScratchFolder } from '@/platform/files/drafts'
import { diskStorage } from '@/platform/storage/disk'
import { photoStorage } from '@/platform/storage/photos'

import { photoEntry } from './archive/manifest'
import { type Archive, damaged, listEntries, openArchive, openZip } from './archive/open-archive'
import { type PhotoSource, withPhotos } from './archive/with-photos'
import { backupStorage, listBackups } from './backup-folder'
import { sharedPhotos } from './shared-photos'

interface Options {
  identityFile?: string
  allowMissingPhotos?: boolean
}

/** A backup's name with no such file means the shop's own of that name. */
async function fetched(file: string, scratch: string): Promise<string> {
  const name = path.basename(file)
  if (existsSync(file) || !parseBackupName(name)) return file
  if (!(await listBackups()).some((stored) => stored.name === name)) return file
  const copy = path.join(scratch, 'fetched')
  await writeFile(copy, backupStorage().read(name))
  return copy
}

async function decrypted(file: string, target: string, { identityFile }: Options): Promise<string> {
  if (!(await isEncrypted(file))) return file
  if (!identityFile) {
    throw new Refusal(
      'no_identity',
      'La copia está cifrada. Añade --identity y el archivo con tu clave privada de age.',
    )
  }
  await decryptFile(file, target, await readIdentities(identityFile))
  return target
}

/** The download of an encrypted backup holds that backup and its photos. Null for any other file. */
async function unpackDownload(
  file: string,
  target: string,
): Promise<{ photos: PhotoSource; close: () => void } | null> {
  const zip = await openZip(file)
  const unreadable = (error: unknown): never => {
    zip.close()
    throw isRefusal(error) ? error : damaged('su contenido no se puede leer, o no es el de una copia')
  }
  const entries = await listEntries(zip).catch(unreadable)
  const inner = [...entries.values()].find(({ fileName }) => parseBackupName(fileName))
  if (!inner) {
    zip.close()
    return null
  }
  await writeFile(target, await zip.openReadStreamPromise(inner).then(buffer).catch(unreadable))
  return {
    async photos(name) {
      const entry = entries.get(photoEntry(name))
      return entry
        ? zip
            .openReadStreamPromise(entry)
            .then(buffer)
            .catch(() => null)
        : null
    },
    close: zip.close.bind(zip),
  }
}

/**
 * Takes a whole archive, a stored backup or a download, encrypted or not, and checks all of it. What it
 * decrypts is deleted as soon as it is open, and so goes with the process however that ends.
 */
export function openBackup(file: string, options: Options = {}): Promise<Archive> {
  return withScratchFolder(async (scratch) => {
    const at = (name: string): string => path.join(scratch, name)
    const outer = await decrypted(await fetched(file, scratch), at('outer'), options)
    const download = await unpackDownload(outer, at('packed'))
    const opened = download ? [download.close] : []
    const close = (): void => {
      for (const closeOne of opened) closeOne()
    }

    try {
      const data = download ? await decrypted(at('packed'), at('inner'), options) : outer
      const archive = await openArchive(data, { mayLackPhotos: true })
      opened.push(archive.close)
      if (!archive.lacksPhotos) return { ...archive, close }

      const beside = diskStorage(path.resolve(file, '../../backup-photos'))
      const sources = download ? [download.photos] : [beside.get, sharedPhotos().get, photoStorage().get]
      return { ...(await withPhotos(archive, sources, options.allowMissingPhotos === true)), close }
    } catch (error) {
      close()
      throw error
    }
  })
}

import { type Backup, backupName, parseBackupName } from '@/domain/backups'
import { backupEncrypter, encrypted } from '@/platform/files/age'
import { type Medium, storageOf } from '@/platform/storage/folders'
import type { Chunks, Storage } from '@/platform/storage/storage'

export interface StoredBackup extends Backup {
  name: string
  bytes: number
}

export function backupStorage(medium?: Medium): Storage {
  return storageOf('backups', medium)
}

/** Newest first. A file with a name of another form is not ours to show or to delete. */
export async function listBackups(medium?: Medium): Promise<StoredBackup[]> {
  const found = (await backupStorage(medium).list()).flatMap(({ name, bytes }) => {
    const backup = parseBackupName(name)
    return backup ? [{ ...backup, name, bytes }] : []
  })
  return found.sort((a, b) => b.at.getTime() - a.at.getTime())
}

/** As a backup may be stored or handed out: encrypted, once, if the owner has given a key. */
export function protect(backup: Backup, content: Chunks): { name: string; content: Chunks } {
  const encrypter = !backup.encrypted && backupEncrypter()
  return encrypter
    ? { name: backupName({ ...backup, encrypted: true }), content: encrypted(content, encrypter) }
    : { name: backupName(backup), content }
}

/** Gives the name that it now has. */
export async function putBackup(backup: Backup, archive: Chunks, medium?: Medium): Promise<string> {
  const { name, content } = protect(backup, archive)
  await backupStorage(medium).put(name, content)
  return name
}

import { mkdir, readdir, rm, stat } from 'node:fs/promises'
import path from 'node:path'

import type { PayloadRequest } from 'payload'

import { type Backup, backupName, expiredBackups, parseBackupName } from '@/domain/backups'
import { explainDiskFault } from '@/platform/files/disk-faults'
import { dataPath } from '@/platform/settings/environment'

import type { Manifest } from './archive/manifest'
import { removeAbandoned } from './pin-photos'
import { DRAFT_NAME, writeBackup } from './write-backup'

export interface StoredBackup extends Backup {
  name: string
  file: string
  bytes: number
}

export function backupFolder(): string {
  return dataPath('backups')
}

/** Newest first. A file with a name of another form is not ours to show or to delete. */
export async function listBackups(): Promise<StoredBackup[]> {
  const folder = backupFolder()
  const found: StoredBackup[] = []
  for (const name of await readdir(folder).catch(() => [])) {
    const backup = parseBackupName(name)
    const file = path.join(folder, name)
    const facts = backup && (await stat(file).catch(() => null))
    if (backup && facts?.isFile()) found.push({ ...backup, name, file, bytes: facts.size })
  }
  return found.sort((a, b) => b.at.getTime() - a.at.getTime())
}

export function backupFile(backup: Backup): string {
  return path.join(backupFolder(), backupName(backup))
}

export async function storeBackup(req: PayloadRequest, backup: Backup): Promise<Manifest> {
  const folder = backupFolder()
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw explainDiskFault(error, folder)
  })
  await removeAbandoned(folder, DRAFT_NAME)
  return writeBackup(req, backupFile(backup), backup.at)
}

export async function removeExpiredBackups(): Promise<void> {
  for (const { file } of expiredBackups(await listBackups())) await rm(file, { force: true })
}

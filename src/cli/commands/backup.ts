import { stat } from 'node:fs/promises'

import { Refusal } from '@/domain/refusal'
import { describeBackup } from '@/features/backups/queries/describe'
import { writeBackup } from '@/features/backups/use-cases/write-backup'

import type { Command } from '../command'
import { typedPath } from '../typed-path'

/** Typing `backup` for `restore` must not put an empty shop in the place of the only good copy. */
async function requireFreeName(file: string): Promise<void> {
  const existing = await stat(file).catch(() => null)
  if (!existing || (existing.isFile() && existing.size === 0)) return
  const what = existing.isDirectory() ? 'es una carpeta' : 'ya existe, y no se ha tocado'
  throw new Refusal('file_exists', `${file} ${what}. Indica el nombre de un archivo nuevo.`)
}

export const backup: Command = {
  usage: {
    'backup ARCHIVO':
      'Guarda todos los datos y las fotos en un archivo zip nuevo, cifrado si hay BACKUP_RECIPIENT',
  },
  // So that a backup made before an upgrade, even with the new release, is a way back.
  keepSchema: true,
  whileRunning: 'Para hacer una copia sin pararla, usa el botón de Ajustes › Copias de seguridad.',
  async parse([typed, ...rest]) {
    if (!typed || typed.startsWith('-') || rest.length > 0) return undefined
    const file = typedPath(typed)
    await requireFreeName(file)
    return async (req) => {
      const manifest = await writeBackup(req, file, new Date())
      if (manifest.missingPhotos.length > 0) process.exitCode = 1
      return describeBackup(file, manifest)
    }
  },
}

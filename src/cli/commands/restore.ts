import { openArchive } from '@/features/backups/archive/open-archive'
import { describeRestore } from '@/features/backups/describe'
import { restoreBackup } from '@/features/backups/restore-backup'

import type { Command } from '../command'
import { typedPath } from '../typed-path'

export const restore: Command = {
  usage: { 'restore ARCHIVO': 'Comprueba una copia y la carga en una tienda sin clientes ni valoraciones' },
  // A shop that is refused must be left as it was.
  keepSchema: true,
  async parse([typed, ...rest]) {
    if (!typed || typed.startsWith('-') || rest.length > 0) return undefined
    const archive = await openArchive(typedPath(typed))
    return async (req) =>
      describeRestore(archive.manifest, await restoreBackup(req, archive, new Date()).finally(archive.close))
  },
}

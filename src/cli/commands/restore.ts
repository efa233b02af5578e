import { describeRestore } from '@/features/backups/queries/describe'
import { openArchive } from '@/features/backups/use-cases/archive/open-archive'
import { restoreBackup } from '@/features/backups/use-cases/restore-backup'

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

import { megabytes } from '@/features/backups/queries/describe'
import { backupStorage, listBackups } from '@/features/backups/use-cases/backup-folder'

import type { Command } from '../command'

export const backups: Command = {
  usage: {
    backups: 'Lista las copias guardadas, de la más nueva a la más antigua; restore acepta sus nombres',
  },
  keepSchema: true,
  whileRunning: 'La lista está también en Ajustes › Copias de seguridad.',
  parse(args) {
    if (args.length > 0) return undefined
    return async () => {
      const lines = (await listBackups()).map(({ name, bytes }) => `${name}  ${megabytes(bytes)}`)
      return lines.join('\n') || `No hay ninguna copia en ${backupStorage().place}.`
    }
  },
}

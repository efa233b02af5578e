import { parseArgs } from 'node:util'

import { describeRestore } from '@/features/backups/queries/describe'
import { ALLOW_MISSING } from '@/features/backups/use-cases/archive/with-photos'
import { openBackup } from '@/features/backups/use-cases/open-backup'
import { restoreBackup } from '@/features/backups/use-cases/restore-backup'
import { requireDataFolder } from '@/platform/files/data-folder'

import type { Command } from '../command'
import { typedPath } from '../typed-path'

const options = { identity: { type: 'string' }, [ALLOW_MISSING]: { type: 'boolean' } } as const

function read(args: string[]): { file: string; identityFile?: string; allowMissingPhotos?: boolean } | null {
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    const [typed, ...rest] = positionals
    if (!typed || rest.length > 0) return null
    const identityFile = values.identity && typedPath(values.identity)
    return { file: typedPath(typed), identityFile, allowMissingPhotos: values[ALLOW_MISSING] }
  } catch {
    return null
  }
}

export const restore: Command = {
  usage: {
    'restore ARCHIVO': 'Comprueba una copia y la carga en una tienda sin clientes ni valoraciones',
    'restore ARCHIVO --identity CLAVE': 'Lo mismo con una copia cifrada y el archivo de su clave privada',
    [`restore ARCHIVO --${ALLOW_MISSING}`]: 'Lo mismo, aunque a una copia nocturna le falten fotos',
  },
  // A shop that is refused must be left as it was.
  keepSchema: true,
  async parse(args) {
    const given = read(args)
    if (!given) return undefined
    requireDataFolder()
    const archive = await openBackup(given.file, given)
    return async (req) =>
      describeRestore(archive.manifest, await restoreBackup(req, archive, new Date()).finally(archive.close))
  },
}

import { Refusal } from '@/domain/refusal'
import { counted } from '@/domain/text'
import { moveFiles } from '@/features/backups/use-cases/move-files'
import { environment } from '@/platform/settings/environment'

import type { Command } from '../command'

const NEXT_STEP = {
  bucket: 'Arranca la tienda con los ajustes S3.',
  disk: 'Arranca la tienda sin los ajustes S3.',
}

export const move: Command = {
  usage: {
    'move bucket|disk': 'Copia al bucket, o de vuelta al disco, las fotos y las copias que falten allí',
  },
  keepSchema: true,
  parse([to, ...rest]) {
    if ((to !== 'bucket' && to !== 'disk') || rest.length > 0) return undefined
    if (!environment().bucket)
      throw new Refusal('no_bucket', 'Esta orden necesita los ajustes S3, también para volver al disco.')
    return async (req) => {
      const { photos, backups, missing } = await moveFiles(req, to)
      const copied = `${counted(photos, 'archivo de foto', 'archivos de foto')} y ${counted(backups, 'copia', 'copias')}`
      const lines = [`Se han copiado ${copied}, y no se ha borrado nada.`]
      if (missing.length === 0) return [...lines, `Están todas las fotos. ${NEXT_STEP[to]}`].join('\n')
      process.exitCode = 1
      const lost = `Archivos de foto que no están ni en el disco ni en el bucket: ${String(missing.length)}.`
      return [...lines, `${lost} Revisa DATA_DIR; la orden check dice cuáles son.`].join('\n')
    }
  },
}

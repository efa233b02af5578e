import { open } from 'node:fs/promises'
import { Readable } from 'node:stream'

import { Refusal } from '@/domain/refusal'
import { NO_STORE } from '@/platform/requests/download'
import type { Actor } from '@/shop/actor'
import { fileEndpoint } from '@/shop/as-staff'

import { listBackups } from './use-cases/backup-folder'

export const downloadPath = (name: string): string => `/api/backups/${name}`

/** The name is only ever compared with those in the folder, and never becomes a path. */
async function download({ req }: Actor): Promise<Response> {
  const backup = (await listBackups()).find(({ name }) => name === req.routeParams?.name)
  if (!backup) throw new Refusal('not_found', 'Esa copia ya no existe')
  return new Response(Readable.toWeb((await open(backup.file)).createReadStream()) as ReadableStream, {
    headers: {
      ...NO_STORE,
      'content-type': 'application/zip',
      'content-length': String(backup.bytes),
      'content-disposition': `attachment; filename="${backup.name}"`,
    },
  })
}

export const downloadBackup = fileEndpoint(
  '/backups/:name',
  'manageData',
  'No se pudo descargar la copia',
  download,
)

import { Refusal } from '@/domain/refusal'
import { fileResponse } from '@/platform/requests/download'
import type { Actor } from '@/shop/actor'
import { fileEndpoint } from '@/shop/as-staff'

import { listBackups } from './use-cases/backup-folder'
import { wholeBackup } from './use-cases/whole-backup'

export const downloadPath = (name: string): string => `/api/backups/${name}`

/** The name is only ever compared with those in the folder, and never becomes a path. */
async function download({ req }: Actor): Promise<Response> {
  const backup = (await listBackups()).find(({ name }) => name === req.routeParams?.name)
  if (!backup) throw new Refusal('not_found', 'Esa copia ya no existe')
  const { name, content } = await wholeBackup(backup)
  return fileResponse(content, name.endsWith('.zip') ? 'application/zip' : 'application/octet-stream', name)
}

export const downloadBackup = fileEndpoint(
  '/backups/:name',
  'manageData',
  'No se pudo descargar la copia',
  download,
)

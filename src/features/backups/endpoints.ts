import { open } from 'node:fs/promises'
import { Readable } from 'node:stream'

import type { Endpoint, PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'
import { requirePermission } from '@/platform/auth/guards'
import { attempt } from '@/platform/requests/attempt'
import { fileOrRefusal, NO_STORE } from '@/platform/requests/download'

import { listBackups } from './use-cases/backup-folder'

export const downloadPath = (name: string): string => `/api/backups/${name}`

/** The name is only ever compared with those in the folder, and never becomes a path. */
async function download(req: PayloadRequest): Promise<Response> {
  requirePermission(req, 'manageData')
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

export const downloadBackup: Endpoint = {
  method: 'get',
  path: '/backups/:name',
  handler: async (req) =>
    fileOrRefusal(await attempt(req, 'No se pudo descargar la copia', () => download(req))),
}

import { open } from 'node:fs/promises'
import { Readable } from 'node:stream'

import type { Endpoint, PayloadRequest } from 'payload'

import { isStaff } from '@/domain/account'

import { listBackups } from './backup-folder'

const NO_STORE = { 'cache-control': 'no-store' }

export const downloadPath = (name: string): string => `/api/backups/${name}`

function refuse(status: number, text: string): Response {
  return new Response(text, { status, headers: { ...NO_STORE, 'content-type': 'text/plain; charset=utf-8' } })
}

/** The name is only ever compared with those in the folder, and never becomes a path. */
async function download({ user, routeParams }: PayloadRequest): Promise<Response> {
  if (!isStaff(user)) return refuse(403, 'Solo el personal de la tienda puede hacer esto')
  const backup = (await listBackups()).find(({ name }) => name === routeParams?.name)
  const file = backup && (await open(backup.file).catch(() => null))
  if (!backup || !file) return refuse(404, 'Esa copia ya no existe')
  return new Response(Readable.toWeb(file.createReadStream()) as ReadableStream, {
    headers: {
      ...NO_STORE,
      'content-type': 'application/zip',
      'content-length': String(backup.bytes),
      'content-disposition': `attachment; filename="${backup.name}"`,
    },
  })
}

export const downloadBackup: Endpoint = { method: 'get', path: '/backups/:name', handler: download }

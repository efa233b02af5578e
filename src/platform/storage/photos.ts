import { isRefusal } from '@/domain/refusal'

import { log } from '../log/logger'
import { storageOf } from './folders'
import type { Storage } from './storage'

const STORED_NAME = /^[0-9a-f]{24}(?:-\d+x\d+)?\.(jpg|webp)$/

export function photoStorage(): Storage {
  return storageOf('photos')
}

function unavailable(error: unknown): Response {
  if (!isRefusal(error)) throw error
  log('error', error.message)
  const headers = { 'cache-control': 'no-store', 'retry-after': '30' }
  return new Response('La foto no está disponible ahora', { status: 503, headers })
}

async function findPhoto(name: string): Promise<Response> {
  const extension = STORED_NAME.exec(name)?.[1]
  const bytes = extension && (await photoStorage().get(name))
  if (!bytes) return new Response('Foto no encontrada', { status: 404 })
  return new Response(bytes, {
    headers: {
      'content-type': extension === 'jpg' ? 'image/jpeg' : 'image/webp',
      'content-length': String(bytes.length),
      'cache-control': 'public, max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
    },
  })
}

/** Without asking the database: a file's random name is all that it takes to see it. */
export function servePhoto(name: string): Promise<Response> {
  return findPhoto(name).catch(unavailable)
}

import { dataPath } from '../settings/environment'
import { diskStorage } from './disk'
import type { Storage } from './storage'

const STORED_NAME = /^[0-9a-f]{24}(?:-\d+x\d+)?\.(jpg|webp)$/

export function photoStorage(): Storage {
  return diskStorage(dataPath('photos'))
}

/** Without asking the database: a file's random name is all that it takes to see it. */
export async function servePhoto(name: string): Promise<Response> {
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

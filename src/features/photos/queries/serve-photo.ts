import { readFile } from 'node:fs/promises'
import path from 'node:path'

import { dataPath } from '@/platform/settings/environment'

const STORED_NAME = /^[0-9a-f]{24}(?:-\d+x\d+)?\.(jpg|webp)$/

function absentIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT') return null
  throw error
}

/** Straight from the disk: a file's random name is all that it takes to see it. */
export async function servePhoto(name: string): Promise<Response> {
  const extension = STORED_NAME.exec(name)?.[1]
  const file = path.join(/* turbopackIgnore: true */ dataPath('photos'), name)
  const bytes = extension ? await readFile(/* turbopackIgnore: true */ file).catch(absentIfMissing) : null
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

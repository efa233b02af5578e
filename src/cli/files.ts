import { createReadStream } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'

import { Refusal } from '@/domain/refusal'
import { diskFault } from '@/platform/files/disk-faults'
import type { FileContent } from '@/platform/requests/download'

/** Of a file that someone named, these say more than the general words do. */
const CAUSES: Partial<Record<string, string>> = { ENOENT: 'no existe', EISDIR: 'es una carpeta' }

function cannot(what: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const cause = CAUSES[error.code ?? ''] ?? diskFault(error) ?? error.message
    throw new Refusal('file', `No se puede ${what}: ${cause}`)
  }
}

/** At most one byte more than `limit`, which is enough to refuse a file of any size. */
export function readUpTo(file: string, limit: number): Promise<Buffer> {
  return buffer(createReadStream(file, { end: limit })).catch(cannot(`leer ${file}`))
}

/** For the owner's eyes only: it holds people's details. */
export function writePrivately(file: string, content: FileContent): Promise<void> {
  return writeFile(file, content, { mode: 0o600 }).catch(cannot(`escribir ${file}`))
}

/** Ends once a pipe has taken all of it, or has been closed by a reader that wants no more, as `head` does. */
export async function writeToOutput(content: FileContent): Promise<void> {
  // Each write's own callback is told of the error, and an event that nobody heard would end the process.
  process.stdout.on('error', () => undefined)
  for await (const piece of Buffer.isBuffer(content) ? [content] : content) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((settle) => {
      process.stdout.write(piece, settle)
    })
    if (error?.code === 'EPIPE') return
    if (error) cannot('escribir la salida')(error)
  }
}

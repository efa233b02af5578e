import { createHash } from 'node:crypto'
import { PassThrough, type Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'

import { ZipFile } from 'yazl'

import type { Checksum } from './manifest'

type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>
export type AddEntry = (name: string, chunks: Chunks, options?: { compress: boolean }) => Promise<Checksum>

/** Writes a zip no faster than `output` takes it. A failure destroys `output`, and never ends it. */
export async function writeZip<Value>(
  output: Writable,
  fill: (add: AddEntry) => Promise<Value>,
): Promise<Value> {
  const zip = new ZipFile()
  const failure = new AbortController()
  const { signal } = failure
  const abort = (error: unknown): void => {
    failure.abort(error)
  }
  zip.on('error', abort)
  const written = pipeline(zip.outputStream, output, { signal }).catch(abort)

  const add: AddEntry = async (name, chunks, options) => {
    const hash = createHash('sha256')
    let bytes = 0
    async function* measured(): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        hash.update(chunk)
        bytes += chunk.length
        yield chunk
      }
    }
    const entry = new PassThrough()
    zip.addReadStream(entry, name, { mode: 0o100600, ...options })
    await pipeline(measured, entry, { signal })
    return { bytes, sha256: hash.digest('hex') }
  }

  try {
    const value = await fill(add)
    zip.end()
    await written
    signal.throwIfAborted()
    return value
  } catch (error) {
    abort(error)
    await written
    // The first thing to go wrong, such as a full disk, and not the interruption that followed.
    throw signal.reason
  }
}

import { createHash } from 'node:crypto'
import { open } from 'node:fs/promises'
import { PassThrough } from 'node:stream'
import { pipeline } from 'node:stream/promises'

import { ZipFile } from 'yazl'

import type { Checksum } from './manifest'

type Chunks = Iterable<Buffer> | AsyncIterable<Buffer>
export type AddEntry = (name: string, chunks: Chunks, options?: { compress: boolean }) => Promise<Checksum>

/** Writes a new zip file that only its owner can read, no faster than the disk takes it. */
export async function writeZip<Value>(file: string, fill: (add: AddEntry) => Promise<Value>): Promise<Value> {
  const output = (await open(file, 'wx', 0o600)).createWriteStream({ flush: true })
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
    async function* measured(): AsyncGenerator<Buffer> {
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

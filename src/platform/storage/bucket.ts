import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { buffer } from 'node:stream/consumers'

import { Refusal } from '@/domain/refusal'

import { withScratchFolder } from '../files/drafts'
import type { BucketSettings } from '../settings/environment'
import { callS3, elements, type S3Request } from './s3'
import type { Storage, StoredFile } from './storage'

/** The keys of a bucket that begin with `folder/`. */
export function bucketStorage(bucket: BucketSettings, folder: string): Storage {
  const prefix = `${folder}/`
  const keyOf = (name: string): string => prefix + encodeURIComponent(name)

  async function ask(request: S3Request): Promise<Buffer<ArrayBuffer> | null> {
    const body = await callS3(bucket, request)
    return body && buffer(body)
  }

  async function listFrom(token?: string): Promise<StoredFile[]> {
    const query = { 'list-type': '2', prefix, ...(token && { 'continuation-token': token }) }
    const xml = String(await ask({ method: 'GET', query }))
    const [truncated] = elements(xml, 'IsTruncated')
    const [next] = elements(xml, 'NextContinuationToken')
    // To take some web page for an empty list would be to take every file for lost.
    if (truncated !== 'false' && !next)
      throw new Refusal('bucket', 'En S3_ENDPOINT responde algo que no es un servidor S3.')
    const files = elements(xml, 'Contents').map((entry) => ({
      name: elements(entry, 'Key').join().slice(prefix.length),
      bytes: Number(elements(entry, 'Size')[0]),
      writtenAt: new Date(elements(entry, 'LastModified').join()),
    }))
    return truncated === 'false' ? files : [...files, ...(await listFrom(next))]
  }

  return {
    place: `${bucket.endpoint}/${bucket.name}/${folder}`,
    async put(name, content) {
      const request = { method: 'PUT', key: keyOf(name) } as const
      if (Buffer.isBuffer(content)) {
        await ask({ ...request, body: content })
        return
      }
      // S3 wants the length first, and a second try wants the content again.
      await withScratchFolder(async (scratch) => {
        const file = path.join(/* turbopackIgnore: true */ scratch, 'upload')
        await writeFile(file, content)
        await ask({ ...request, body: { file } })
      })
    },
    get: (name) => ask({ method: 'GET', key: keyOf(name) }),
    async *read(name) {
      const body = await callS3(bucket, { method: 'GET', key: keyOf(name) })
      if (!body) throw new Refusal('not_found', `El archivo ${name} ya no existe.`)
      yield* body
    },
    async delete(name) {
      await ask({ method: 'DELETE', key: keyOf(name) })
    },
    list: async () => (await listFrom()).filter(({ name }) => /^[^./][^/]*$/.test(name)),
    async copyTo(name, file) {
      const content = await ask({ method: 'GET', key: keyOf(name) })
      if (content) await writeFile(file, content)
      return content !== null
    },
  }
}

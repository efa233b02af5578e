// One signed request to an S3 server. Not through `fetch`, which Next wraps in its caches, and which cannot
// limit a silence without also limiting how long a large file may take.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { pipeline } from 'node:stream'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

import { AwsV4Signer } from 'aws4fetch'

import { Refusal } from '@/domain/refusal'

import type { BucketSettings } from '../settings/environment'

/** Staff may be waiting. */
const SILENCE_MS = 8_000
/** A server can take its time to store a large file after the last byte. */
const SILENCE_AFTER_FILE_MS = 60_000
const PAUSES_BETWEEN_TRIES_MS = [100, 500]

const REMEDIES: [said: RegExp, remedy: string][] = [
  [/NoSuchBucket/, 'no existe: revisa S3_BUCKET'],
  [/AuthorizationHeaderMalformed|Redirect/, 'está en otra región: revisa S3_REGION y S3_ENDPOINT'],
  [/RequestTimeTooSkewed/, 'no acepta la hora de este equipo: pon el reloj en hora'],
  [/Quota|StorageFull|quota|^507/, 'está lleno'],
  [/^40[13]/, 'no da permiso: revisa S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY y lo que puede hacer esa clave'],
  [/^(5|429)/, 'no está disponible: inténtalo más tarde'],
]

export interface S3Request {
  method: 'GET' | 'PUT' | 'DELETE'
  key?: string
  query?: Record<string, string>
  body?: Buffer | { file: string }
}

/** The contents of each element of that name. S3's answers are flat enough to need no parser. */
export function elements(xml: string, name: string): string[] {
  return [...xml.matchAll(new RegExp(`<${name}>(.*?)</${name}>`, 'gs'))].map(([, inside = '']) => inside)
}

function fault({ name }: BucketSettings, what: string, cause: string): Refusal {
  return new Refusal('bucket', `El almacén de fotos y copias «${name}» ${what} (${cause}).`)
}

function silence(): Error {
  return Object.assign(new Error('The bucket does not answer'), { code: 'ETIMEDOUT' })
}

function unanswered(bucket: BucketSettings, error: unknown): Refusal {
  const { code, message } = error as NodeJS.ErrnoException
  return fault(
    bucket,
    'no responde: inténtalo más tarde o, si sigue así, revisa S3_ENDPOINT',
    code ?? message,
  )
}

/** The hash is signed, so the server refuses a body that changed on the way. */
async function describeBody(body: S3Request['body']): Promise<Record<string, string>> {
  const hash = createHash('sha256')
  let bytes = 0
  const chunks = body && 'file' in body ? createReadStream(body.file) : [body ?? Buffer.alloc(0)]
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    hash.update(chunk)
    bytes += chunk.length
  }
  return { 'x-amz-content-sha256': hash.digest('hex'), ...(body && { 'content-length': String(bytes) }) }
}

async function send(
  { endpoint, name, ...account }: BucketSettings,
  { method, key, query, body }: S3Request,
): Promise<IncomingMessage> {
  const address = new URL([endpoint, name, key].filter(Boolean).join('/'))
  address.search = new URLSearchParams(query).toString()
  const unsigned = { method, url: address.href, headers: await describeBody(body) }
  const { url, headers } = await new AwsV4Signer({ ...account, ...unsigned, service: 's3' }).sign()
  const timeout = body && 'file' in body ? SILENCE_AFTER_FILE_MS : SILENCE_MS

  return new Promise((resolve, reject) => {
    const { request: open } = url.protocol === 'https:' ? https : http
    const request = open(url, { method, headers: Object.fromEntries(headers), timeout })
    request.on('timeout', () => request.destroy(silence()))
    request.on('error', reject).on('response', (response) => {
      request.removeAllListeners('timeout')
      resolve(response)
    })
    if (body && 'file' in body) pipeline(createReadStream(body.file), request, () => undefined)
    else request.end(body)
  })
}

/** Again after a dropped connection or a busy server, but not after a silence, which has already been waited for. */
async function sendPatiently(bucket: BucketSettings, request: S3Request): Promise<IncomingMessage> {
  for (const pause of PAUSES_BETWEEN_TRIES_MS) {
    try {
      const response = await send(bucket, request)
      const { statusCode = 0 } = response
      if (statusCode < 500 && statusCode !== 429) return response
      response.destroy()
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ETIMEDOUT') throw error
    }
    await sleep(pause)
  }
  return send(bucket, request)
}

/** Only the wait for the server is timed, so a slow reader is not taken for a silent one. */
async function* bodyOf(bucket: BucketSettings, response: IncomingMessage): AsyncGenerator<Buffer> {
  const startWaiting = (): NodeJS.Timeout => setTimeout(() => response.destroy(silence()), SILENCE_MS)
  let waiting = startWaiting()
  try {
    for await (const chunk of response) {
      clearTimeout(waiting)
      yield chunk
      waiting = startWaiting()
    }
  } catch (error) {
    throw unanswered(bucket, error)
  } finally {
    clearTimeout(waiting)
  }
}

/** Gives the answer's body, which must be read, or null if there is no such key. Any other failure is a refusal. */
export async function callS3(
  bucket: BucketSettings,
  request: S3Request,
): Promise<AsyncGenerator<Buffer> | null> {
  const response = await sendPatiently(bucket, request).catch((error: unknown) => {
    throw unanswered(bucket, error)
  })
  const { statusCode = 0 } = response
  const body = bodyOf(bucket, response)
  if (statusCode < 300) return body

  const xml = await text(body)
  const [code = ''] = elements(xml, 'Code')
  if (code === 'NoSuchKey' && request.key && request.method !== 'PUT') return null
  const cause = `${String(statusCode)} ${code}`.trim()
  const said = `${cause} ${elements(xml, 'Message').join()}`
  const remedy = REMEDIES.find(([pattern]) => pattern.test(said))?.[1]
  throw fault(bucket, remedy ?? 'ha rechazado la petición: revisa los ajustes S3', cause)
}

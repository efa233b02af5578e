import { ReadableStream } from 'node:stream/web'

import type { Failure, Result } from '@/domain/result'

const STATUS_OF: Partial<Record<string, number>> = {
  invalid: 400,
  signed_out: 401,
  staff_only: 403,
  not_found: 404,
  gone: 410,
  too_large: 413,
  too_many_tries: 429,
  broken: 500,
  database_away: 503,
  disk: 503,
  bucket: 503,
}

export const NO_STORE = { 'cache-control': 'no-store' }

export function statusOf({ code }: Failure): number {
  return STATUS_OF[code] ?? 409
}

/** Whole, or in pieces that are made as they are taken. */
export type FileContent = Buffer | AsyncIterable<Uint8Array>

export function bodyOf(content: FileContent): BodyInit {
  if (Buffer.isBuffer(content)) return new Uint8Array(content)
  // Not `Readable.toWeb`, which can throw where nothing catches it when the reader hangs up.
  return ReadableStream.from(content) as BodyInit
}

/** Unless told `how`, a PDF opens in the browser and anything else is saved. `name` must be plain ASCII. */
export function fileResponse(
  content: FileContent,
  type: string,
  name: string,
  how: 'inline' | 'attachment' = type === 'application/pdf' ? 'inline' : 'attachment',
): Response {
  const disposition = `${how}; filename="${name}"`
  return new Response(bodyOf(content), {
    headers: { ...NO_STORE, 'content-type': type, 'content-disposition': disposition },
  })
}

/** A file opens in a tab of its own, so a refusal is plain text for a person to read. */
export function fileOrRefusal(result: Result<Response>): Response {
  if (result.ok) return result.value
  return new Response(result.message, {
    status: statusOf(result),
    headers: { ...NO_STORE, 'content-type': 'text/plain; charset=utf-8' },
  })
}

/** Whether a person has followed a link to it, and can be sent to sign in. A program is told no instead. */
export function isOpenedAsPage({ method, headers }: Request): boolean {
  return method === 'GET' && Boolean(headers.get('accept')?.includes('text/html'))
}

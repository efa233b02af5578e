import type { IncomingMessage } from 'node:http'

import { MAX_PHOTO_BYTES } from '@/domain/photos'

import type { RouteKind } from '../internals/next-app'

const MB = 1024 * 1024

export interface BodyLimit {
  bytes: number
  statedMb: number
}

const ORDINARY: BodyLimit = { bytes: MB, statedMb: 1 }

/** The largest upload, with room for the form around it and for its endpoint to be the one that says no. */
const UPLOAD: BodyLimit = { bytes: MAX_PHOTO_BYTES + MB, statedMb: MAX_PHOTO_BYTES / MB }

export function bodyLimit({ headers }: IncomingMessage, kind: RouteKind): BodyLimit {
  const isUpload = kind === 'handler' && !/json|urlencoded/i.test(headers['content-type'] ?? '')
  return isUpload ? UPLOAD : ORDINARY
}

/**
 * Whether the body keeps within the limit. One that declares no length is held until its end, and dropped
 * once it passes the limit. It is counted on its way into the request, because Next refuses a stream
 * that anyone has read from: so this must be called before the first `await`.
 */
export function fitsLimit(request: IncomingMessage, { bytes }: BodyLimit): boolean | Promise<boolean> {
  if (!request.headers['transfer-encoding']) return Number(request.headers['content-length'] ?? 0) <= bytes

  return new Promise((resolve) => {
    const push = request.push.bind(request)
    let size = 0
    request.push = (chunk: Buffer | null): boolean => {
      size += chunk?.length ?? 0
      if (size <= bytes || !chunk) push(chunk)
      if (size > bytes || !chunk) resolve(size <= bytes)
      return true
    }
    request.once('close', () => {
      resolve(false)
    })
  })
}

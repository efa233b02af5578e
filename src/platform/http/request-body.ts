import type { IncomingMessage, ServerResponse } from 'node:http'

import { fault } from '@/domain/faults'
import { MAX_PHOTO_BYTES } from '@/domain/photos'
import type { Wording } from '@/domain/wording'

import type { RouteKind } from '../internals/next-app'
import { inTurn } from '../runtime/turns'
import { isAddressTooDeep, isBodyTooDeep, MAX_NESTING } from './nesting'

const MB = 1024 * 1024
/** The largest upload, with room for the form around it and for its endpoint to be the one that says no. */
const UPLOAD_BYTES = MAX_PHOTO_BYTES + MB
/** A phone that has lost its signal must not keep its turn. */
const SILENCE_MS = 30_000

interface Fault {
  status: number
  code: string
  message: Wording
}

const TOO_DEEP: Fault = {
  status: 400,
  code: 'invalid',
  message: `La petición tiene datos demasiado anidados: el límite es de ${String(MAX_NESTING)} niveles`,
}

function tooLarge(limit: number): Fault {
  const stated = Math.min(limit, MAX_PHOTO_BYTES) / MB
  const message = fault((says) => says.tooLarge({ count: stated }))
  return { status: 413, code: 'too_large', message }
}

/** Only a photo comes in a form. Other files are the whole body. */
function limitOf({ url = '', headers }: IncomingMessage, kind: RouteKind): number {
  const type = headers['content-type'] ?? ''
  const isFile = /multipart/i.test(type) ? url.startsWith('/api/photos') : !/json|urlencoded/i.test(type)
  return kind === 'handler' && isFile ? UPLOAD_BYTES : MB
}

interface Arrival {
  /** Takes the body off the connection, unread by anyone, until it ends or passes `bytes`. Null if it does that. */
  hold: (bytes: number) => Promise<Buffer[] | null>
  /** From now on, hangs up on a sender that falls silent before the end. */
  hurry: () => void
}

/**
 * Watches the body on its way into the request, because Next refuses a stream that anyone has read from:
 * so this must be called before the first `await`.
 */
function watch(request: IncomingMessage, response: ServerResponse, keep: boolean): Arrival {
  const { socket } = request
  const push = request.push.bind(request)
  const chunks: Buffer[] = []
  let [size, ended, answered] = [0, false, false]
  let holding: { bytes: number; settle: (body: Buffer[] | null) => void } | undefined

  const look = (): void => {
    if (!holding || (!ended && size <= holding.bytes)) return
    holding.settle(size <= holding.bytes ? chunks : null)
    holding = undefined
  }
  request.push = (chunk: Buffer | null): boolean => {
    if (answered && chunk) return true
    size += chunk?.length ?? 0
    if (chunk && keep) chunks.push(chunk)
    if (!chunk && !answered) socket.setTimeout(0)
    ended = !chunk
    const wanted = push(chunk)
    look()
    return wanted || holding !== undefined
  }
  // Node drops the rest of a body only if nobody began to read it. Left there, it blocks the connection's next request.
  response.once('finish', () => {
    answered = true
    socket.resume()
  })

  return {
    hold: (bytes) =>
      new Promise((settle) => {
        holding = { bytes, settle }
        if (request.destroyed) settle(null)
        request.once('close', () => {
          settle(null)
        })
        look()
        socket.resume()
      }),
    hurry() {
      if (!ended) socket.setTimeout(SILENCE_MS)
    },
  }
}

/**
 * Calls `serve` once the request's body may be read, or says why it may not. An ordinary one has arrived whole
 * by then. A file waits for its turn on the connection, where it takes no memory.
 */
export async function withBody(
  request: IncomingMessage,
  response: ServerResponse,
  kind: RouteKind,
  serve: () => Promise<void>,
): Promise<Fault | undefined> {
  const served = (): Promise<undefined> => serve().then(() => undefined)
  if (isAddressTooDeep(request)) return TOO_DEEP
  const declared = request.headers['transfer-encoding']
    ? null
    : Number(request.headers['content-length'] ?? 0)
  if (declared === 0) return served()
  const limit = limitOf(request, kind)
  if (declared && declared > limit) return tooLarge(limit)

  if (declared && declared > MB) {
    const { hurry } = watch(request, response, false)
    return inTurn('uploads', async () => {
      hurry()
      return request.destroyed ? undefined : served()
    })
  }
  const { hold, hurry } = watch(request, response, true)
  const body = await hold(MB)
  if (body) return (await isBodyTooDeep(request, Buffer.concat(body))) ? TOO_DEEP : served()
  if (limit === MB) return tooLarge(limit)
  return inTurn('undeclaredUploads', async () => {
    hurry()
    return (await hold(limit)) ? served() : tooLarge(limit)
  })
}

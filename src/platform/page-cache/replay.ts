// Next routes, hashes and compresses a cached page again for every visitor, which is nearly all that serving it
// costs. Here its finished answer is kept beside the page, for as long as the page is.
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http'

import type { Handler } from '../http/drain'
import { isCommon, withoutTracking } from './address'
import { currentEdition, keepPage, recallPage } from './store.mjs'

interface Answer {
  headers: OutgoingHttpHeaders
  body: Buffer
}

/** They belong to one connection or one moment. */
const NOT_KEPT = ['connection', 'keep-alive', 'transfer-encoding', 'date']

/** A browser's request for a whole page or file. Anything less usual is left to Next. */
function isPlain({ method, url = '', headers }: IncomingMessage): boolean {
  const takesGzip = /\bgzip(,|$)/.test(headers['accept-encoding'] ?? '')
  return method === 'GET' && takesGzip && isCommon(url) && !headers.rsc && !headers.range
}

function isEveryones(response: ServerResponse): boolean {
  const shared = String(response.getHeader('cache-control')).startsWith('public')
  // A miss may have joined a render that began before the last edit, or be a last good copy.
  const current = (response.getHeader('x-nextjs-cache') ?? 'HIT') === 'HIT'
  const encoding = response.getHeader('content-encoding') ?? 'gzip'
  return (
    shared &&
    current &&
    response.statusCode === 200 &&
    encoding === 'gzip' &&
    !response.hasHeader('set-cookie')
  )
}

/** Collects the body as it leaves, after Next has compressed it. */
function recordBody(response: ServerResponse): Buffer[] {
  const chunks: Buffer[] = []
  for (const method of ['write', 'end'] as const) {
    const send = response[method].bind(response) as (...args: unknown[]) => never
    response[method] = (...args: unknown[]) => {
      const [chunk] = args
      if (typeof chunk === 'string' || chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk))
      return send(...args)
    }
  }
  return chunks
}

function replay({ headers, body }: Answer, request: IncomingMessage, response: ServerResponse): void {
  if (headers.etag && headers.etag === request.headers['if-none-match'])
    response.writeHead(304, headers).end()
  else response.writeHead(200, { ...headers, 'content-length': body.length }).end(body)
}

/** For the addresses whose answer is the same for everyone: the public pages, and the build's scripts and styles. */
export function withReplay(handle: Handler): Handler {
  return async (request, response) => {
    // Next never sees them, so one visitor's cannot end up in a page that others get.
    request.url = withoutTracking(request.url ?? '')
    if (!isPlain(request)) return handle(request, response)
    const key = `answer ${request.url}`
    const kept = recallPage(key) as Answer | null
    if (kept) {
      replay(kept, request, response)
      return
    }

    const edition = currentEdition()
    const chunks = recordBody(response)
    response.once('finish', () => {
      if (!isEveryones(response)) return
      const headers = Object.entries(response.getHeaders()).filter(([name]) => !NOT_KEPT.includes(name))
      keepPage(key, { headers: Object.fromEntries(headers), body: Buffer.concat(chunks) }, edition)
    })
    return handle(request, response)
  }
}

import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import { finished } from 'node:stream/promises'

import { requests } from '../runtime/slices'

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>

/** Has `handler` answer the server's requests. It gives a function that takes no more, and lets those under way end. */
export function serveUntilDrained(server: Server, handler: Handler): () => Promise<void> {
  const underWay = new Map<ServerResponse, Promise<unknown>>()
  requests.underWay = () => underWay.size
  const lastOnItsConnection = (response: ServerResponse): void => {
    if (!response.headersSent) response.setHeader('connection', 'close')
  }

  server.on('request', (request, response) => {
    if (!server.listening) lastOnItsConnection(response)
    const handled = handler(request, response)
    // A write goes on after its caller has hung up. A read is over then, and Next's handler of a file never returns.
    const isRead = request.method === 'GET' || request.method === 'HEAD'
    const done = Promise.allSettled([finished(response), isRead ? undefined : handled])
    underWay.set(
      response,
      done.then(() => underWay.delete(response)),
    )
  })

  return async () => {
    server.close()
    for (const response of underWay.keys()) lastOnItsConnection(response)
    while (underWay.size > 0) await Promise.all(underWay.values())
    // A browser opens connections ahead of need, and `close` would wait for those too.
    server.closeAllConnections()
  }
}

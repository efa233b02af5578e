import { subscribe } from 'node:diagnostics_channel'
import type { IncomingMessage } from 'node:http'

import { environment } from './environment'

const CALLER_HEADER = 'x-berriro-caller'

/**
 * Next shows a page only headers, and believes an X-Forwarded-For that any caller can send. This
 * writes on each request who really sent it: the socket's peer, or behind a proxy the one it names last.
 */
export function markCallers(): void {
  const { trustProxy } = environment()
  subscribe('http.server.request.start', (message) => {
    const { headers, socket } = (message as { request: IncomingMessage }).request
    const forwarded = trustProxy
      ? String(headers['x-forwarded-for'] ?? '')
          .split(',')
          .at(-1)
          ?.trim()
      : undefined
    headers[CALLER_HEADER] = forwarded || socket.remoteAddress
  })
}

export function callerOf(headers: Headers): string {
  return headers.get(CALLER_HEADER) ?? 'unknown'
}

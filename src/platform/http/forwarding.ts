import type { IncomingMessage } from 'node:http'

import { CALLER_HEADER } from '../auth/caller'
import { ADDRESS_HEADER } from '../requests/address'
import type { Environment } from '../settings/environment'

const FORWARDED = ['x-forwarded-for', 'x-forwarded-host', 'x-forwarded-port', 'x-forwarded-proto']

/**
 * Next believes the X-Forwarded headers that any caller can send. This drops them unless our proxy sent
 * them, and writes on the request who really did: the socket's peer, or the one that the proxy names last.
 * It also writes the address asked for, which Next's rewrites lose.
 */
export function settleForwarding(
  { headers, socket, url }: IncomingMessage,
  { isProxy, siteUrl }: Environment,
): void {
  const peer = socket.remoteAddress ?? ''
  if (!isProxy(peer)) for (const name of FORWARDED) Reflect.deleteProperty(headers, name)
  const named = String(headers['x-forwarded-for'] ?? '').split(',')
  headers[CALLER_HEADER] = named.at(-1)?.trim() || peer
  headers[ADDRESS_HEADER] = url

  // Next runs an action only if its Origin is this host, which a proxy may have replaced with its own.
  if (headers.origin === siteUrl) headers['x-forwarded-host'] = new URL(siteUrl).host
}

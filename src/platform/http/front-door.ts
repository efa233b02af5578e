import type { IncomingMessage, ServerResponse } from 'node:http'

import { fault } from '@/domain/faults'
import { localeOfPath } from '@/domain/locale'
import { failure } from '@/domain/result'
import { say, type Wording } from '@/domain/wording'

import { isOurOrigin } from '../auth/same-origin'
import type { NextApp, RouteKind } from '../internals/next-app'
import { log } from '../log/logger'
import { withReplay } from '../page-cache/replay'
import type { Environment } from '../settings/environment'
import { withAwayPage } from './away-page'
import type { Handler } from './drain'
import { settleForwarding } from './forwarding'
import { withBody } from './request-body'
import { withResponseStatus } from './response-status'
import { contentPolicy, fixedHeaders, permissionsPolicy } from './security-headers'

const POLICY = 'content-security-policy'

/** With these a caller could have a cached page rendered at will, or with a nonce of their own. */
const NOT_FROM_OUTSIDE = [POLICY, `${POLICY}-report-only`, 'x-prerender-revalidate']

/** A mail program posts here from its own site (RFC 8058). The address is the key, and no cookie counts. */
const ONE_CLICK_UNSUBSCRIBE = /^(\/eu)?\/avisame\/\w+\/baja$/

/** A program sends neither header, and has no visitor's cookies to ride on. */
function isCrossSiteWrite({ method = '', url = '', headers }: IncomingMessage): boolean {
  if (['GET', 'HEAD', 'OPTIONS'].includes(method) || ONE_CLICK_UNSUBSCRIBE.test(url)) return false
  const site = headers['sec-fetch-site']
  if (site) return site !== 'same-origin' && site !== 'none'
  return headers.origin !== undefined && !isOurOrigin(headers.origin, headers.host)
}

/** In the shapes that both Payload's clients and ours read. */
function refuse(response: ServerResponse, status: number, code: string, wording: Wording): void {
  const message = say(wording, localeOfPath(response.req.url ?? '/'))
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
  })
  response.end(JSON.stringify({ ...failure(code, message), errors: [{ message }] }))
}

/** What holds for every request, whichever page, action or endpoint it is for. */
export function frontDoor(settings: Environment, { dev, kindOf, handle }: NextApp): Handler {
  const always = fixedHeaders(settings.siteUrl)
  const handlers: Record<RouteKind, Handler> = {
    cached: dev ? withResponseStatus(handle) : withReplay(withResponseStatus(handle)),
    private: withAwayPage(handle),
    handler: handle,
  }

  const admit: Handler = async (request, response) => {
    const pathname = request.url?.split('?')[0] ?? ''
    const kind = kindOf(pathname)
    const policy = contentPolicy(kind, pathname, dev)
    response
      .setHeaders(always)
      .setHeader(POLICY, policy)
      .setHeader('permissions-policy', permissionsPolicy(pathname))
    for (const name of NOT_FROM_OUTSIDE) Reflect.deleteProperty(request.headers, name)
    // Next looks here for the nonce to put on its scripts.
    if (kind === 'private') request.headers[POLICY] = policy
    settleForwarding(request, settings)

    if (isCrossSiteWrite(request)) {
      refuse(
        response,
        403,
        'cross_site',
        fault((says) => says.crossSite),
      )
      return
    }
    const unread = await withBody(request, response, kind, () => handlers[kind](request, response))
    if (unread) refuse(response, unread.status, unread.code, unread.message)
  }

  return (request, response) =>
    admit(request, response).catch((error: unknown) => {
      log('error', 'A request could not be handled', error)
      if (response.headersSent) response.destroy()
      else
        refuse(
          response,
          500,
          'broken',
          fault((says) => says.broken),
        )
    })
}

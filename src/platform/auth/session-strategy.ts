import { type AuthStrategy, JWTAuthentication, parseCookies } from 'payload'

import { comesFromOurPages } from './same-origin'

export const SESSION_COOKIE = 'payload-token'

/**
 * Payload ignores its cookie when a visit comes from a link on another site, over plain HTTP on the
 * shop's own network, or under any name but `serverURL`. This takes the cookie for reads, which carry
 * no Origin, and for writes from our own pages, and hands it to Payload's own check.
 */
export const sessionCookieStrategy: AuthStrategy = {
  name: 'session-cookie',
  authenticate: ({ headers, ...args }) => {
    const token = parseCookies(headers).get(SESSION_COOKIE)
    const trusted = !headers.has('origin') || comesFromOurPages(headers)
    if (!token || !trusted || !/^[\w.-]+$/.test(token)) return { user: null }
    const bearer = new Headers({ authorization: `JWT ${token}` })
    return JWTAuthentication({ ...args, headers: bearer, strategyName: 'local-jwt' })
  },
}

import { type AuthStrategy, parseCookies } from 'payload'

import { logUnlessAway } from '../database/away'
import { checkToken } from '../internals/check-token'
import { processWide } from '../runtime/process-wide'
import { comesFromOurPages } from './same-origin'

export const SESSION_COOKIE = 'payload-token'

/** By a request's headers, which are all that a strategy is given of it. */
const lookupFailed = processWide('session-lookups', () => new WeakMap<Headers, boolean>())

/**
 * Payload ignores its cookie when a visit comes from a link on another site, over plain HTTP on the
 * shop's own network, or under any name but `serverURL`. This takes the cookie for reads, which carry
 * no Origin, and for writes from our own pages, and hands it to Payload's own check.
 */
function withCookieAsToken(headers: Headers): Headers {
  const token = parseCookies(headers).get(SESSION_COOKIE)
  const trusted = !headers.has('origin') || comesFromOurPages(headers)
  return token && trusted && /^[\w.-]+$/.test(token)
    ? new Headers({ authorization: `JWT ${token}` })
    : headers
}

export const sessionCookieStrategy: AuthStrategy = {
  name: 'session-cookie',
  async authenticate({ headers, ...args }) {
    const { error, ...result } = await checkToken({ ...args, headers: withCookieAsToken(headers) })
    lookupFailed.set(headers, Boolean(error))
    if (error) await logUnlessAway(error, 'A session could not be looked up')
    return result
  },
}

/** It has a token of ours and no user, because the database failed. Whoever sent it may well be signed in. */
export function isSessionUnchecked({ headers, user }: { headers: Headers; user?: unknown }): boolean {
  return !user && lookupFailed.get(headers) === true
}

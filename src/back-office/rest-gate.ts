import { can } from '@access/permissions'
import { redirect } from 'next/navigation'
import { executeAuthStrategies } from 'payload'

import { failure } from '@/domain/result'
import { SIGN_IN_PATH } from '@/features/accounts/paths'
import { whyNot } from '@/platform/auth/guards'
import { comesFromOurPages } from '@/platform/auth/same-origin'
import { isSessionUnchecked } from '@/platform/auth/session-strategy'
import { databaseAway } from '@/platform/database/away'
import { databaseAnswers } from '@/platform/database/heartbeat'
import { fileOrRefusal, isOpenedAsPage } from '@/platform/requests/download'
import { runningShop } from '@/platform/runtime/running-shop'
import { withParams } from '@/ui/search-params'

type Handler<Context> = (request: Request, context: Context) => Promise<Response>

function refuse(status: number, message: string): Response {
  return Response.json({ errors: [{ message }] }, { status })
}

/** In the shapes that both Payload's clients and ours read, or as text for a file that was opened in a tab. */
function sayAway(request: Request): Response {
  const { code, message } = databaseAway()
  const away = failure(code, message)
  if (isOpenedAsPage(request)) return fileOrRefusal(away)
  return Response.json({ ...away, errors: [{ message }] }, { status: 503 })
}

/** Payload looks the session up again, and answers as to a stranger if it cannot. Other failures are a bare 500. */
async function lostDatabase({ method, headers }: Request, { ok, status }: Response): Promise<boolean> {
  if (isSessionUnchecked({ headers })) return method === 'GET' || !ok
  return status === 500 && !(await databaseAnswers())
}

/** A write that rides on the cookie must come from our pages; a program sends its token as a header instead. */
function isForeignWrite({ method, headers }: Request): boolean {
  return method !== 'GET' && !headers.has('authorization') && !comesFromOurPages(headers)
}

/** A PDF opens in the tab. Any other file would be saved, and leave the person looking at the sign-in form. */
function afterSignIn({ url }: Request): string {
  const { pathname, search } = new URL(url)
  return pathname.endsWith('.pdf') ? pathname + search : '/admin'
}

/** The REST API answers only staff, whatever route Payload has or adds. Access rules still apply behind it. */
export function staffOnly<Context>(handler: Handler<Context>): Handler<Context> {
  return async (request, context) => {
    const { user } = await executeAuthStrategies({ headers: request.headers, payload: runningShop() })
    if (isSessionUnchecked({ headers: request.headers, user })) return sayAway(request)
    if (!user && isOpenedAsPage(request)) redirect(withParams(SIGN_IN_PATH, { next: afterSignIn(request) }))
    if (!user) return refuse(401, 'Inicia sesión para continuar')
    if (!can(user, 'serve')) return refuse(403, whyNot(user))
    if (isForeignWrite(request)) return refuse(403, 'La petición no viene de una página de la tienda')
    const response = await handler(request, context)
    return (await lostDatabase(request, response)) ? sayAway(request) : response
  }
}

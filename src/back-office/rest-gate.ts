import { can } from '@access/permissions'
import { redirect } from 'next/navigation'
import { executeAuthStrategies } from 'payload'

import { SIGN_IN_PATH } from '@/features/accounts/paths'
import { whyNot } from '@/platform/auth/guards'
import { comesFromOurPages } from '@/platform/auth/same-origin'
import { isOpenedAsPage } from '@/platform/requests/download'
import { runningShop } from '@/platform/runtime/running-shop'
import { withParams } from '@/ui/search-params'

type Handler<Context> = (request: Request, context: Context) => Promise<Response>

function refuse(status: number, message: string): Response {
  return Response.json({ errors: [{ message }] }, { status })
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
    if (!user && isOpenedAsPage(request)) redirect(withParams(SIGN_IN_PATH, { next: afterSignIn(request) }))
    if (!user) return refuse(401, 'Inicia sesión para continuar')
    if (!can(user, 'serve')) return refuse(403, whyNot(user))
    if (isForeignWrite(request)) return refuse(403, 'La petición no viene de una página de la tienda')
    return handler(request, context)
  }
}

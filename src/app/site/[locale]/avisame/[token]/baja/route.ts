import { redirect } from 'next/navigation'

import { pathIn } from '@/domain/locale'
import { alertsPath } from '@/features/alerts/paths'
import { alertTexts } from '@/features/alerts/texts/texts'
import { unsubscribe } from '@/features/alerts/use-cases/change-alerts'
import { localeOf } from '@/platform/requests/address'
import { currentRequest } from '@/platform/requests/current-request'

interface Context {
  params: Promise<{ token: string }>
}

/** For a mail program that opens the address instead of posting to it, and for scanners, which must change nothing. */
export async function GET(request: Request, { params }: Context): Promise<Response> {
  redirect(pathIn(localeOf(request), alertsPath(encodeURIComponent((await params).token))))
}

export async function POST(request: Request, { params }: Context): Promise<Response> {
  await unsubscribe(await currentRequest(), (await params).token)
  return new Response(alertTexts[localeOf(request)].unsubscribed, {
    headers: { 'cache-control': 'no-store' },
  })
}

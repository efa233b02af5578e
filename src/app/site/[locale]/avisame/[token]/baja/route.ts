import { redirect } from 'next/navigation'

import { alertsPath } from '@/features/alerts/paths'
import { texts } from '@/features/alerts/texts/es'
import { unsubscribe } from '@/features/alerts/use-cases/change-alerts'
import { currentRequest } from '@/platform/requests/current-request'

interface Context {
  params: Promise<{ token: string }>
}

/** For a mail program that opens the address instead of posting to it, and for scanners, which must change nothing. */
export async function GET(_: Request, { params }: Context): Promise<Response> {
  redirect(alertsPath(encodeURIComponent((await params).token)))
}

export async function POST(_: Request, { params }: Context): Promise<Response> {
  await unsubscribe(await currentRequest(), (await params).token)
  return new Response(texts.unsubscribed, { headers: { 'cache-control': 'no-store' } })
}

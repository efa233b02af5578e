import { notFound, redirect } from 'next/navigation'

import { signInPath } from '@/features/accounts/paths'
import { ownDataResponse } from '@/features/privacy/endpoints'
import { DOWNLOAD_FORMATS, PRIVACY_SECTION_PATH } from '@/features/privacy/paths'
import { localeOf } from '@/platform/requests/address'
import { currentRequest } from '@/platform/requests/current-request'

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const [req, { file }] = await Promise.all([currentRequest(), params])
  if (!req.user) redirect(signInPath(localeOf(req), PRIVACY_SECTION_PATH))
  const format = DOWNLOAD_FORMATS.find((each) => file === `mis-datos.${each}`)
  return format ? ownDataResponse(req, format) : notFound()
}

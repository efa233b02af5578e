import { notFound, redirect } from 'next/navigation'

import { SIGN_IN_PATH } from '@/features/accounts/paths'
import { ownDataResponse } from '@/features/privacy/endpoints'
import { DOWNLOAD_FORMATS, PRIVACY_SECTION_PATH } from '@/features/privacy/paths'
import { currentRequest } from '@/platform/requests/current-request'
import { withParams } from '@/ui/search-params'

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const [req, { file }] = await Promise.all([currentRequest(), params])
  if (!req.user) redirect(withParams(SIGN_IN_PATH, { next: PRIVACY_SECTION_PATH }))
  const format = DOWNLOAD_FORMATS.find((each) => file === `mis-datos.${each}`)
  return format ? ownDataResponse(req, format) : notFound()
}

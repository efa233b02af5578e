import { redirect } from 'next/navigation'

import { parseId } from '@/domain/schemas'
import { signInPath } from '@/features/accounts/paths'
import { documentPath } from '@/features/purchase-documents/paths'
import { downloadDocument } from '@/features/purchase-documents/queries/download-document'
import { localeOf } from '@/platform/requests/address'
import { currentRequest } from '@/platform/requests/current-request'
import { isOpenedAsPage } from '@/platform/requests/download'

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const [req, id] = [await currentRequest(), parseId((await params).id)]
  if (!req.user && isOpenedAsPage(request)) redirect(signInPath(localeOf(req), id ? documentPath(id) : null))
  return downloadDocument(req, id)
}

import { redirect } from 'next/navigation'

import { parseId } from '@/domain/schemas'
import { SIGN_IN_PATH } from '@/features/accounts/paths'
import { documentPath } from '@/features/purchase-documents/paths'
import { downloadDocument } from '@/features/purchase-documents/queries/download-document'
import { currentRequest } from '@/platform/requests/current-request'
import { isOpenedAsPage } from '@/platform/requests/download'
import { withParams } from '@/ui/search-params'

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const [req, id] = [await currentRequest(), parseId((await params).id)]
  if (!req.user && isOpenedAsPage(request))
    redirect(withParams(SIGN_IN_PATH, { next: id && documentPath(id) }))
  return downloadDocument(req, id)
}

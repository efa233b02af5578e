import { parseId } from '@/domain/schemas'
import { downloadDocument } from '@/features/purchase-documents/download-document'
import { currentRequest } from '@/platform/requests/current-request'

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return downloadDocument(await currentRequest(), parseId((await params).id))
}

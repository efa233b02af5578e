import type { PayloadRequest } from 'payload'

import { formatDocumentNumber } from '@/domain/payments/document'
import { Refusal } from '@/domain/refusal'
import { printedLogo } from '@/features/photos/queries/logo'
import { requireSignedIn } from '@/platform/auth/guards'
import { query, sql } from '@/platform/database/query'
import { attempt } from '@/platform/requests/attempt'
import { fileOrRefusal, fileResponse } from '@/platform/requests/download'
import { isOnTrial } from '@/shop/trial'

import { documentTexts } from '../texts/texts'
import { documentPdf } from './document-pdf'

/** Someone else's document, a blocked one and a stub are all not found. */
export async function downloadDocument(req: PayloadRequest, id: number | null): Promise<Response> {
  const result = await attempt(
    req,
    (locale) => documentTexts[locale].broken,
    async () => {
      requireSignedIn(req)
      const asReader = { disableErrors: true, overrideAccess: false, req }
      const document =
        id && (await req.payload.findByID({ collection: 'purchase-documents', id, ...asReader }))
      if (!document) throw new Refusal('not_found', (locale) => documentTexts[locale].notFound)
      const name = `${formatDocumentNumber(document.number)}.pdf`
      const [client] = await query<{ code: string }>(
        req,
        sql`select code from purchase_documents d join payments p on p.id = d.payment_id
          join clients c on c.id = p.client_id where d.id = ${document.id}`,
      )
      const logo = await printedLogo(await req.payload.findGlobal({ slug: 'shop', depth: 1, req }))
      const pdf = await documentPdf({
        ...document,
        logo,
        clientCode: client?.code,
        practice: await isOnTrial(req),
      })
      return fileResponse(pdf, 'application/pdf', name)
    },
  )
  return fileOrRefusal(result)
}

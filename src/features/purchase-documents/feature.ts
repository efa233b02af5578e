import { addMonths, dayOf } from '@/domain/days'
import { KEPT } from '@/domain/privacy'
import { query, sql } from '@/platform/database/query'
import type { Feature } from '@/shop/feature'

import { documentTexts } from './texts/texts'

/** The numbered record of what each payment bought. */
export const purchaseDocuments: Feature = {
  expiry: [
    // A stub keeps its number, dates and total, so the series has no gap.
    (req, now) =>
      query(
        req,
        sql`update purchase_documents
            set retention = 'stub', seller_name = null, seller_nif = null, seller_address = null, goods = null
            where retention = 'blocked'
              and greatest(issued_on, paid_on, voided_on) < ${addMonths(dayOf(now), -12 * KEPT.documentYears)}`,
      ),
  ],
  practice: [
    { collection: 'purchase-documents', listed: [20, 'documento de compra', 'documentos de compra'] },
  ],
  texts: [documentTexts],
}

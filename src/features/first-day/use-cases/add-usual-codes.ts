import type { PayloadRequest } from 'payload'

import { SAMPLE_CODES } from '@/features/sample-data/use-cases/samples'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'

/** The sample shop's codes, as her own. A shop that has any is left as it is, so a second tap adds nothing. */
export function addUsualCodes(outer: PayloadRequest): Promise<void> {
  return inTransaction(outer, async (req) => {
    await query(req, sql`lock table codes in share row exclusive mode`)
    if ((await req.payload.count({ collection: 'codes', req })).totalDocs > 0) return
    for (const { code, label, costBp } of SAMPLE_CODES)
      await req.payload.create({ collection: 'codes', data: { code, label, costBp, sample: false }, req })
  })
}

import type { CollectionSlug, PayloadRequest } from 'payload'

import { sweepPhotos } from '@/features/photos/use-cases/sweep-photos'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { refreshSite } from '@/platform/page-cache/refresh-site'
import { lockCounter } from '@/shop/counters'
import { isOnTrial } from '@/shop/trial'

import { TRIAL_RECORDS } from '../queries/trial'

/** Ends the trial. It is the only thing that deletes a paid valuation, so outside a trial it does nothing. */
export function removeSampleData(outer: PayloadRequest): Promise<void> {
  return inTransaction(outer, async (req) => {
    await lockCounter(req, 'valuations')
    if (!(await isOnTrial(req))) return

    for (const [collection, where] of Object.entries(TRIAL_RECORDS)) {
      await req.payload.db.deleteMany({ collection: collection as CollectionSlug, where, req })
    }
    await query(req, sql`delete from mails where sample`)
    await query(req, sql`update counters set next = coalesce(before_trial, next), before_trial = null`)
    await sweepPhotos(req, new Date())
    await refreshSite({ req })
  })
}

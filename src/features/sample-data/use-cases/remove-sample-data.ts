import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { refreshSite } from '@/platform/page-cache/refresh-site'
import { lockCounter } from '@/shop/counters'
import { declared } from '@/shop/feature'
import { isOnTrial } from '@/shop/trial'

import { fromPractice } from '../queries/trial'

/** Ends the trial. It is the only thing that deletes a paid valuation, so outside a trial it does nothing. */
export function removeSampleData(outer: PayloadRequest): Promise<void> {
  return inTransaction(outer, async (req) => {
    await lockCounter(req, 'valuations')
    if (!(await isOnTrial(req))) return

    const deletes = declared(req, 'practice')
      .flat()
      .map((rows) => sql`${sql.identifier(`${rows.collection} gone`)} as (delete ${fromPractice(rows)})`)
    await query(req, sql`with ${sql.join(deletes, sql`, `)} select`)
    await query(req, sql`update counters set next = coalesce(before_trial, next), before_trial = null`)
    for (const finish of declared(req, 'afterPractice')) await finish(req, new Date())
    await refreshSite({ req })
  })
}

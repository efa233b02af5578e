import type { PayloadRequest } from 'payload'

import { isStaff } from '@/domain/account'
import { dayOf } from '@/domain/days'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import type { Routine } from '@/platform/runtime/routines'

import { openValuationsOf } from '../queries/open-valuations'
import { erase } from './erase'
import { lockSubject } from './lock-subject'

/** Not on the day that the last valuation closes: staff still print its document, and may undo a wrong click. */
async function findDue(req: PayloadRequest, now: Date): Promise<number[]> {
  const due = await query<{ id: number }>(
    req,
    sql`select id from clients where erasure_asked_on is not null and not exists (
          select 1 from valuations where client_id = clients.id and (not closed or closed_on >= ${dayOf(now)}))`,
  )
  return due.map(({ id }) => id)
}

function eraseIfStillDue(outer: PayloadRequest, client: number, now: Date): Promise<void> {
  return inTransaction(outer, async (req) => {
    const subject = await lockSubject(req, { client })
    if (isStaff(subject.account) || !(await findDue(req, now)).includes(client)) return
    if ((await openValuationsOf(req, client, dayOf(now))).length === 0) await erase(req, subject, now)
  })
}

export async function carryOutDueErasures(req: PayloadRequest, now: Date): Promise<void> {
  for (const client of await findDue(req, now)) {
    await eraseIfStillDue(req, client, now).catch((error: unknown) => {
      req.payload.logger.error({ err: error, client }, 'A client could not be erased')
    })
  }
}

export const erasures: Routine = { name: 'erasures', everyMinutes: 15, run: carryOutDueErasures }

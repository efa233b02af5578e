import type { PayloadRequest } from 'payload'

import { isStaff } from '@/domain/account'
import { dayOf } from '@/domain/days'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import type { Routine } from '@/platform/runtime/routines'
import { declared } from '@/shop/feature'

import { waitsOf } from '../queries/waiting-erasures'
import { erase } from './erase'
import { lockSubject } from './lock-subject'

/** Not on the day that the last work closes: staff still print its document, and may undo a wrong click. */
async function isDue(req: PayloadRequest, client: number, now: Date): Promise<boolean> {
  for (const select of declared(req, 'recentWork'))
    if ((await query(req, select(client, dayOf(now)))).length > 0) return false
  return (await waitsOf(req, client, now)).length === 0
}

async function eraseIfDue(outer: PayloadRequest, client: number, now: Date): Promise<void> {
  if (!(await isDue(outer, client, now))) return
  await inTransaction(outer, async (req) => {
    const subject = await lockSubject(req, { client })
    if (isStaff(subject.account) || !subject.client?.erasureAskedOn) return
    if (await isDue(req, client, now)) await erase(req, subject, now)
  })
}

export async function carryOutDueErasures(req: PayloadRequest, now: Date): Promise<void> {
  const asked = sql`select id from clients where erasure_asked_on is not null`
  for (const { id: client } of await query<{ id: number }>(req, asked)) {
    await eraseIfDue(req, client, now).catch((error: unknown) => {
      req.payload.logger.error({ err: error, client }, 'A client could not be erased')
    })
  }
}

export const erasures: Routine = { name: 'erasures', everyMinutes: 15, run: carryOutDueErasures }

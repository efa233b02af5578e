import type { PayloadRequest } from 'payload'

import { inTransaction } from '@/platform/database/transaction'
import type { Routine } from '@/platform/runtime/routines'
import { declared } from '@/shop/feature'

/** Each in a transaction of its own, so that no lock is held for long. Files go last, after their rows. */
export async function expireOldData(outer: PayloadRequest, now: Date): Promise<void> {
  for (const expire of declared(outer, 'expiry').flat()) await inTransaction(outer, (req) => expire(req, now))
  for (const sweep of declared(outer, 'sweep')) await sweep(outer, now, [])
}

export const expiry: Routine = { name: 'expiry', everyMinutes: 60, firstAfterMinutes: 2, run: expireOldData }

import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

const HOUR_MS = 3_600_000
/** A busy shop uses four numbers an hour. */
const SKIPPED = { atOnce: 5_000, anHour: 50, atMost: 1_000_000 }

/** Tags printed after a backup was made are still on their garments, and the restored shop knows nothing of them. */
export async function skipLostNumbers(req: PayloadRequest, backedUpAt: Date, now: Date): Promise<void> {
  const hours = Math.max(Math.floor((now.getTime() - backedUpAt.getTime()) / HOUR_MS), 0)
  const skipped = Math.min(SKIPPED.atOnce + hours * SKIPPED.anHour, SKIPPED.atMost)
  await query(req, sql`select setval('garments_id_seq', nextval('garments_id_seq') + ${skipped})`)
}

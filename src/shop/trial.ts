import type { PayloadRequest } from 'payload'

import type { Locale } from '@/domain/locale'
import { query, sql } from '@/platform/database/query'

import type { Entries } from './entries'
import type { DownloadSection } from './personal-data'

/** While the sample data is in, the shop is on trial and every valuation is practice. */
export async function isOnTrial(req: PayloadRequest): Promise<boolean> {
  const onTrial = await query(
    req,
    sql`select 1 from counters where id = 'valuations' and before_trial is not null`,
  )
  return onTrial.length > 0
}

/** A real client or account in a shop on trial: practice must neither change it nor be shown to it. */
export async function isRealOnTrial(req: PayloadRequest, { sample }: { sample: boolean }): Promise<boolean> {
  return !sample && (await isOnTrial(req))
}

/** A section of the download that holds a client's dealings with the shop, which on trial are practice. */
export function ofDealings(
  read: (req: PayloadRequest, client: number, locale: Locale) => Promise<Entries[]>,
): DownloadSection['read'] {
  return async (req, { client }, locale) =>
    client && !(await isRealOnTrial(req, client)) ? read(req, client.id, locale) : []
}

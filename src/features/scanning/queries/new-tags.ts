import type { PayloadRequest } from 'payload'

import { MAX_TAGS } from '@/domain/label-stock'
import { TAG_DUE } from '@/features/garments/queries/markdowns'
import { query, sql } from '@/platform/database/query'

/** The marked-down garments, from any device or day, whose new tag has not been printed. One PDF's worth. */
export async function readNewTags(req: PayloadRequest): Promise<number[]> {
  const rows = await query<{ id: number }>(
    req,
    sql`select id from garments where ${TAG_DUE} and price_cents < full_price_cents order by id limit ${MAX_TAGS}`,
  )
  return rows.map(({ id }) => id)
}

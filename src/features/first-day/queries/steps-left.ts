import type { PayloadRequest } from 'payload'

import { unsetShopDetails } from '@/features/website/queries/unset-details'
import { query, sql } from '@/platform/database/query'

export interface StepsLeft {
  /** The labels of those still blank. */
  details: string[]
  codes: boolean
  /** Until she saves them, the site's figures are our examples. */
  figures: boolean
  firstBag: boolean
}

export async function stepsLeft(req: PayloadRequest): Promise<StepsLeft> {
  const [lacks] = await query<Omit<StepsLeft, 'details'>>(
    req,
    sql`select not exists (select from codes) as codes, not exists (select from figures) as figures,
          not exists (select from valuations) as "firstBag"`,
  )
  if (!lacks) throw new Error('The query gave no row')
  return { ...lacks, details: await unsetShopDetails(req) }
}

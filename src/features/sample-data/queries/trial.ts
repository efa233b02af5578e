import type { CollectionSlug, PayloadRequest, Where } from 'payload'

import { derivedPassword } from '@/platform/settings/secret'

import { FAMILIES } from '../use-cases/samples'

export function sampleFamilySignIn(): { email: string; password: string } {
  return { email: FAMILIES.ane.email, password: derivedPassword('sample family') }
}

const SAMPLE: Where = { sample: { equals: true } }

/** What ending the trial removes, in an order that the foreign keys allow. */
export const TRIAL_RECORDS = {
  'purchase-documents': {},
  'bank-transfers': {},
  'bank-batches': {},
  payments: {},
  valuations: {},
  clients: SAMPLE,
  users: SAMPLE,
  codes: SAMPLE,
  products: SAMPLE,
} satisfies Partial<Record<CollectionSlug, Where>>

export type TrialCounts = Record<keyof typeof TRIAL_RECORDS, number>

export async function countTrialRecords(req: PayloadRequest): Promise<TrialCounts> {
  const counts = await Promise.all(
    Object.entries(TRIAL_RECORDS).map(async ([collection, where]) => {
      const { totalDocs } = await req.payload.count({ collection: collection as CollectionSlug, where, req })
      return [collection, totalDocs]
    }),
  )
  return Object.fromEntries(counts) as TrialCounts
}

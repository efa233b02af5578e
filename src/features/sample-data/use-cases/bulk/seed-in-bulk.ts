import type { PayloadRequest } from 'payload'

import { addDays, dayOf } from '@/domain/days'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { nameOf } from '@/shop/actor'

import { sampleFamilySignIn } from '../../queries/trial'
import { holdSome } from '../sample-garments'
import { requireFreeAddress, startTrial } from '../start-trial'
import { createBatches } from './batches'
import { createClients } from './clients'
import { createPayments } from './payments'
import { createProducts } from './products'
import { createValuations } from './valuations'

export const SCALES = { min: 0.1, max: 30 }

/** Scale 1. */
const A_YEAR = { days: 365, clients: 500, valuations: 1_500, lines: 30_000, products: 300 }

/**
 * Fills a shop that has no valuations with `scale` years of invented work, and puts it on trial. The domain's
 * rules decide every amount and state; only the writing goes round Payload, which would take hours.
 */
export async function seedInBulk(outer: PayloadRequest, scale: number, now: Date): Promise<void> {
  const scaled = (what: keyof typeof A_YEAR): number => Math.round(A_YEAR[what] * scale)
  const span = { days: scaled('days'), since: addDays(dayOf(now), 1 - scaled('days')) }

  await inTransaction(outer, async (req) => {
    await startTrial(req)
    await requireFreeAddress(req, sampleFamilySignIn().email)
    await createProducts(req, { ...span, count: scaled('products') }, now)
    const clients = await createClients(req, { ...span, count: scaled('clients') }, now)
    const bags = { ...span, count: scaled('valuations'), lineCount: scaled('lines') }
    const valuations = await createValuations(req, bags, clients, now)
    await holdSome(req, now)
    const who = nameOf({ req, now, as: 'shop' })
    await createBatches(req, await createPayments(req, valuations, who), who)
  })
  // Until the planner knows the new sizes, it reads whole tables.
  await query(outer, sql`analyze`)
}

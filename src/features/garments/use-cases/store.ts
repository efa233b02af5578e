// The only writer of garments and their history. Locks go valuation, then garments by id, then product.
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import {
  type Garment,
  type GarmentRow,
  type NewGarment,
  searchTextOf,
  STORED_FIELDS,
} from '@/domain/garment/garment'
import { after, type Step } from '@/domain/garment/lifecycle'
import { formatEuros } from '@/domain/money'
import { insertRows, updateRows, withIds } from '@/platform/database/many-rows'
import { query, sql } from '@/platform/database/query'
import { accountOf, type Actor, nameOf } from '@/shop/actor'

import { hasId, selectGarments } from '../queries/read-garments'
import { copyToProduct } from './copy-to-product'

/** Read after the lock is won, so that what is joined to them is as new as they are. */
export async function lockGarments(req: PayloadRequest, where: SQL): Promise<Garment[]> {
  const locked = await query<{ id: number }>(
    req,
    sql`select id from garments where ${where} order by id for no key update`,
  )
  if (locked.length === 0) return []
  return selectGarments(req, sql`where ${hasId(locked.map(({ id }) => id))} order by id`)
}

function rowOf(garment: GarmentRow): { id: number; search: string } {
  const stored = Object.fromEntries(STORED_FIELDS.map((field) => [field, garment[field]]))
  return { ...stored, id: garment.id, search: searchTextOf(garment) }
}

function entryOf(actor: Actor, garmentId: number, step: Omit<Step, 'changes'>, uid?: string): object {
  const { kind, day = dayOf(actor.now), cents, detail, undo } = step
  const signature = { at: actor.now.toISOString(), userId: accountOf(actor), who: nameOf(actor) }
  return { garmentId, kind, day, cents, detail, undo, uid, ...signature }
}

/** Gives their ids, in order. They come from a sequence, which a rollback or a deletion does not turn back. */
export async function insertGarments(actor: Actor, garments: NewGarment[], uid?: string): Promise<number[]> {
  if (garments.length === 0) return []
  const rows = await withIds(actor.req, 'garments', garments)
  const entries = rows.map(({ id, priceCents: cents }) =>
    entryOf(actor, id, { kind: 'make', cents, detail: formatEuros(cents) }, uid),
  )
  await insertRows(actor.req, 'garments', rows.map(rowOf))
  await insertRows(actor.req, 'garment_events', entries)
  return rows.map(({ id }) => id)
}

export interface Change {
  /** As `lockGarments` gave it. */
  garment: Garment
  steps: Step[]
}

/** Writes the steps, their history and each product's copy. */
export async function saveSteps(actor: Actor, changes: Change[], uid?: string): Promise<void> {
  const { req } = actor
  const taken = changes.filter(({ steps }) => steps.length > 0)
  const changed = taken.map(({ garment, steps }) => ({
    garment: steps.reduce(after, garment),
    section: steps.findLast((step) => step.section)?.section,
  }))
  const entries = taken.flatMap(({ garment, steps }) =>
    steps.map((step) => entryOf(actor, garment.id, step, uid)),
  )
  await updateRows(
    req,
    'garments',
    changed.map(({ garment }) => rowOf(garment)),
  )
  await insertRows(req, 'garment_events', entries)
  for (const { garment, section } of changed) await copyToProduct(req, garment, section)
}

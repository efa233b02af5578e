import type { PayloadRequest } from 'payload'

import type { HistoryKind } from '@/domain/valuation/names'
import type { Channel } from '@/domain/valuation/state'
import { query, sql } from '@/platform/database/query'
import { accountOf, type Actor, nameOf } from '@/shop/actor'
import type { Merge } from '@/shop/personal-data'

export interface HistoryEntry {
  kind: HistoryKind
  channel?: Channel
  detail?: string
  lineUid?: string
}

/** Whether a change that the browser gave this `uid` has already had its turn. */
export async function isInHistory(req: PayloadRequest, valuation: number, uid: string): Promise<boolean> {
  const where = { valuation: { equals: valuation }, lineUid: { equals: uid } }
  return (await req.payload.count({ collection: 'valuation-events', where, req })).totalDocs > 0
}

/** Whether its header, reasons or message have been changed since it was first saved. */
export async function wasEdited(req: PayloadRequest, valuation: number): Promise<boolean> {
  const where = {
    valuation: { equals: valuation },
    kind: { in: ['edit', 'explain'] satisfies HistoryKind[] },
  }
  return (await req.payload.count({ collection: 'valuation-events', where, req })).totalDocs > 0
}

export async function recordHistory(actor: Actor, valuation: number, entry: HistoryEntry): Promise<void> {
  const { req, now, as, link } = actor
  const familyChannel = link ? 'enlace' : 'web'
  await req.payload.create({
    collection: 'valuation-events',
    data: {
      ...entry,
      valuation,
      at: now.toISOString(),
      user: accountOf(actor),
      who: nameOf(actor),
      channel: as === 'family' ? familyChannel : entry.channel,
    },
    req,
  })
}

/** Only the owner changes, so a merge goes past the lifecycle: locked and paid valuations move like the rest. */
export async function recordMerge(actor: Actor, { survivor, duplicate }: Merge): Promise<void> {
  const detail = `De ${duplicate.name} (${duplicate.code ?? ''}) a ${survivor.code ?? ''}`
  const theirs = sql`select id from valuations where client_id = ${duplicate.id}`
  for (const { id } of await query<{ id: number }>(actor.req, theirs))
    await recordHistory(actor, id, { kind: 'merge', detail })
}

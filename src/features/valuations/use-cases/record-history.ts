import type { PayloadRequest } from 'payload'

import type { HistoryKind } from '@/domain/valuation/names'
import type { Channel } from '@/domain/valuation/state'

import { accountOf, type Actor, nameOf } from '@/shop/actor'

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

import type { HistoryKind } from '@/domain/valuation/labels'
import type { Channel } from '@/domain/valuation/state'

import { type Actor, nameOf } from '../actor'

export interface HistoryEntry {
  kind: HistoryKind
  channel?: Channel
  detail?: string
}

export async function recordHistory(actor: Actor, valuation: number, entry: HistoryEntry): Promise<void> {
  const { req, now, as } = actor
  await req.payload.create({
    collection: 'valuation-events',
    data: {
      ...entry,
      valuation,
      at: now.toISOString(),
      user: as === 'shop' ? null : req.user?.id,
      who: nameOf(actor),
      channel: as === 'family' ? 'web' : entry.channel,
    },
    req,
  })
}

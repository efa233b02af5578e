import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import type { Undo } from '@/domain/garment/lifecycle'
import type { EventKind } from '@/domain/garment/names'
import { query, sql } from '@/platform/database/query'

export interface HistoryEntry {
  id: number
  kind: EventKind
  at: string
  day: Day
  detail: string | null
  who: string
  uid: string | null
  undo: Undo | null
}

/** Newest first. */
export async function readHistory(req: PayloadRequest, garment: number): Promise<HistoryEntry[]> {
  const rows = await query<{ entry: HistoryEntry }>(
    req,
    sql`select to_json(found) as entry from (
          select id, kind, at, day, detail, who, uid, undo from garment_events
          where garment_id = ${garment} order by id desc) found`,
  )
  return rows.map(({ entry }) => entry)
}

/** The garments on which the request with this `uid` has had its turn. */
export async function changedBy(req: PayloadRequest, uid: string): Promise<number[]> {
  const rows = await query<{ id: number }>(
    req,
    sql`select distinct garment_id as id from garment_events where uid = ${uid} order by 1`,
  )
  return rows.map(({ id }) => id)
}

export function lastDeparture(history: HistoryEntry[]): HistoryEntry | undefined {
  return history.find(({ kind }) => kind === 'sell' || kind === 'retire')
}

export function lastPriceChange(history: HistoryEntry[]): HistoryEntry | undefined {
  return history.find(({ kind }) => ['markDown', 'undoMarkdown', 'reprice'].includes(kind))
}

import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import type { Size } from '@/domain/catalogue/product'
import type { Day } from '@/domain/days'
import { IN_STOCK } from '@/domain/garment/garment'
import type { EventKind } from '@/domain/garment/names'
import { Refusal } from '@/domain/refusal'
import { type GarmentView, selectGarments, viewOf } from '@/features/garments/queries/read-garments'
import { query, sql } from '@/platform/database/query'

export interface Stocktake {
  id: number
  size: Size | null
  startedAt: string
  endedOn: Day | null
  /** Practice, which covers only sample garments. */
  sample: boolean
  who: string
}

async function selectStocktake(req: PayloadRequest, rest: SQL): Promise<Stocktake | null> {
  const [row] = await query<{ stocktake: Stocktake }>(
    req,
    sql`select to_json(found) as stocktake from (
          select id, size, started_at as "startedAt", ended_on as "endedOn", sample, who from stocktakes ${rest}) found`,
  )
  return row?.stocktake ?? null
}

export function newestStocktake(req: PayloadRequest): Promise<Stocktake | null> {
  return selectStocktake(req, sql`order by id desc limit 1`)
}

export async function requireStocktake(req: PayloadRequest, id: number): Promise<Stocktake> {
  const stocktake = await selectStocktake(req, sql`where id = ${id}`)
  if (!stocktake) throw new Refusal('not_found', 'Ese recuento ya no existe')
  return stocktake
}

const ARRIVALS: EventKind[] = ['make', 'accept', 'return', 'undoSale', 'undoRetire']

/**
 * A condition on `garments`: in stock, and not seen although it has been there to see since the start. One that came,
 * came back, got its first tag or took this size meanwhile may have been hung on a rail that was already counted.
 */
export function unseenIn({ id, size, sample, startedAt }: Stocktake): SQL {
  const tookSize = size
    ? sql`or (since.kind in ('describe', 'follow') and position(${size} in since.detail) > 0)`
    : sql``
  return sql`state in ${IN_STOCK} ${size ? sql`and size = ${size}` : sql``} ${sample ? sql`and sample` : sql``}
    and not exists (select from sightings where stocktake_id = ${id} and garment_id = garments.id)
    and not exists (
      select from garment_events since
      where since.garment_id = garments.id and since.at >= ${startedAt} and (
        since.kind in ${ARRIVALS} ${tookSize}
        or (since.kind = 'print' and not exists (
          select from garment_events where garment_id = since.garment_id and kind = 'print' and at < ${startedAt}))))`
}

const PAGE_SIZE = 100

export interface Progress {
  stocktake: Stocktake
  seen: number
  unseen: number
  /** Once it has ended, a page of those not seen. */
  list: { garments: GarmentView[]; page: number; pages: number } | null
}

/** Of the newest stocktake, as things stand now. */
export async function readProgress(req: PayloadRequest, asked: number): Promise<Progress | null> {
  const stocktake = await newestStocktake(req)
  if (!stocktake) return null
  const [{ seen, unseen } = { seen: 0, unseen: 0 }] = await query<{ seen: number; unseen: number }>(
    req,
    sql`select (select count(*) from sightings where stocktake_id = ${stocktake.id})::int as seen,
          (select count(*) from garments where ${unseenIn(stocktake)})::int as unseen`,
  )
  if (!stocktake.endedOn) return { stocktake, seen, unseen, list: null }

  const pages = Math.max(Math.ceil(unseen / PAGE_SIZE), 1)
  const page = Math.min(asked, pages)
  const garments = await selectGarments(
    req,
    sql`where ${unseenIn(stocktake)} order by size, kind, id limit ${PAGE_SIZE} offset ${(page - 1) * PAGE_SIZE}`,
  )
  return {
    stocktake,
    seen,
    unseen,
    list: { garments: garments.map((each) => viewOf(req, each)), page, pages },
  }
}

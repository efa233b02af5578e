import type { PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'
import { type GarmentView, selectGarments, viewOf } from '@/features/garments/queries/read-garments'
import { linesOf } from '@/features/garments/use-cases/make-garments'
import type { ValuationLine } from '@/payload-types'
import { query, sql } from '@/platform/database/query'

import { canBePhotographed } from '../drafts'

/** About a fortnight's. An older one is opened by scanning its label, or from its tags. */
const RECENT_BAGS = 50

export interface BagChoice {
  id: number
  name: string
}

export type UntaggedLine = Pick<ValuationLine, 'uid' | 'label' | 'priceCents' | 'quantity' | 'size'>

export interface Bag extends BagChoice {
  /** Those that are in the shop. */
  garments: GarmentView[]
  /** Lines that have no garments yet. Looking in a bag makes none: picking a line makes that line's. */
  lines: UntaggedLine[]
}

const BAGS = sql`select valuations.id, concat('#', number, ' · ', clients.name) as name
  from valuations left join clients on clients.id = client_id`

export function recentBags(req: PayloadRequest): Promise<BagChoice[]> {
  return query<{ id: number; name: string }>(
    req,
    sql`${BAGS} where status = 'aceptada' and line_count > 0 order by valuations.id desc limit ${RECENT_BAGS}`,
  )
}

export async function readBag(req: PayloadRequest, id: number): Promise<Bag> {
  const [bag] = await query<{ id: number; name: string }>(req, sql`${BAGS} where valuations.id = ${id}`)
  if (!bag) throw new Refusal('not_found', 'Valoración no encontrada')
  const garments = await selectGarments(req, sql`where valuation_id = ${id} order by line_id, id`)
  const untagged = (await linesOf(req, id)).filter(
    (line) => !garments.some(({ lineId }) => lineId === line.id),
  )
  return {
    ...bag,
    garments: garments.filter(canBePhotographed).map((garment) => viewOf(req, garment)),
    lines: untagged.map(({ uid, label, priceCents, quantity, size }) => ({
      uid,
      label,
      priceCents,
      quantity,
      size,
    })),
  }
}

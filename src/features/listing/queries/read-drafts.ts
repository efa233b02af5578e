import type { PayloadRequest } from 'payload'

import { type Day, dayOf } from '@/domain/days'
import { IN_STOCK } from '@/domain/garment/garment'
import { garments as countOf } from '@/domain/text'
import { hasId, selectGarments, viewOf } from '@/features/garments/queries/read-garments'
import { thumbnailOf } from '@/features/photos/queries/sources'
import { query, sql } from '@/platform/database/query'
import type { ChoreList } from '@/shop/feature'

import type { Draft } from '../drafts'
import { LISTING_PATH } from '../paths'

/** In the order in which they were photographed. */
export async function readDrafts(req: PayloadRequest): Promise<(Draft & { photoId: number | null })[]> {
  const rows = await query<{ id: number; uid: string; photoId: number | null }>(
    req,
    sql`select garment_id as id, uid, photo_id as "photoId" from listing_drafts order by listing_drafts.id`,
  )
  if (rows.length === 0) return []
  const garments = await selectGarments(req, sql`where ${hasId(rows.map(({ id }) => id))}`)
  const { docs: photos } = await req.payload.find({
    collection: 'photos',
    where: { id: { in: rows.flatMap(({ photoId }) => photoId ?? []) } },
    pagination: false,
    req,
  })
  return rows.flatMap(({ id, uid, photoId }) => {
    const garment = garments.find((each) => each.id === id)
    const photo = photos.find((each) => each.id === photoId)
    return garment
      ? { uid, garment: viewOf(req, garment), photoId, photo: photo ? thumbnailOf(photo) : null }
      : []
  })
}

/** With the shop's day, which a phone left open overnight would not know had changed. */
export interface Waiting {
  drafts: Draft[]
  today: Day
}

export async function readWaiting(req: PayloadRequest, now: Date): Promise<Waiting> {
  return { drafts: await readDrafts(req), today: dayOf(now) }
}

export async function unpublishedDrafts(req: PayloadRequest): Promise<ChoreList | null> {
  const { length: count } = await query(
    req,
    sql`select from listing_drafts join garments on garments.id = garment_id where state in ${[...IN_STOCK]}`,
  )
  if (count === 0) return null
  const step = { label: 'Revisar y publicar', path: LISTING_PATH }
  const chore = { key: 'drafts', name: countOf(count), detail: 'Con su foto hecha, y aún sin publicar', step }
  return { title: 'Prendas por publicar', count, chores: [chore] }
}

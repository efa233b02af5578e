import type { z } from 'zod'

import { MAX_PHOTOS } from '@/domain/catalogue/rules'
import { type Day, dayOf } from '@/domain/days'
import { mention } from '@/domain/garment/names'
import { lockProduct } from '@/features/catalogue/use-cases/change-product'
import { type GarmentView, hasId } from '@/features/garments/queries/read-garments'
import { listGarment } from '@/features/garments/use-cases/list-garment'
import { lockGarments } from '@/features/garments/use-cases/store'
import { query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'
import { inTransaction } from '@/platform/database/transaction'
import { type Actor, requireUnlessShop } from '@/shop/actor'

import { type publishSchema, whyLeftOut } from '../drafts'
import { readDrafts } from '../queries/read-drafts'

export interface Outcome {
  /** The publish date of each of those asked for that has one. It is read back, so a retry tells what the first try did. */
  published: Day[]
  /** Why, for each of the others. */
  leftOut: string[]
}

/** A garment that has a product gets the photo as its cover, and is not taken off the web to wait for Monday. */
async function publish(actor: Actor, garment: GarmentView, photo: number, day: Day): Promise<void> {
  const { req } = actor
  if (!garment.productId) {
    await listGarment(actor, garment.id, { photos: [photo], publishOn: day, active: true })
    return
  }
  const product = await lockProduct(req, garment.productId)
  const data = {
    photos: [photo, ...(product.photos ?? []).map(idOf)].slice(0, MAX_PHOTOS),
    publishOn: product.active && product.publishOn < day ? product.publishOn : day,
    active: true,
  }
  await req.payload.update({ collection: 'products', id: product.id, data, req })
}

/** Publishes those of the previewed drafts that can be. The others stay as drafts. */
export async function publishDrafts(
  caller: Actor,
  { drafts: asked, on }: z.output<typeof publishSchema>,
): Promise<Outcome> {
  requireUnlessShop(caller, 'serve')
  const today = dayOf(caller.now)
  const day = on && on > today ? on : today

  return inTransaction(caller.req, async (req) => {
    const garments = await lockGarments(req, hasId(asked.map(({ id }) => id)))
    const drafts = await readDrafts(req)
    const outcome: Outcome = { published: [], leftOut: [] }

    for (const garment of garments) {
      const draft = drafts.find((each) => each.garment.id === garment.id)
      const isAsSeen = asked.some(({ uid }) => uid === draft?.uid)
      const reason =
        draft && (isAsSeen ? whyLeftOut(draft) : `Alguien ha repetido la foto de ${mention(garment)}`)
      if (reason) {
        outcome.leftOut.push(reason)
        continue
      }
      if (draft?.photoId) {
        await publish({ ...caller, req }, garment, draft.photoId, day)
        await query(req, sql`delete from listing_drafts where garment_id = ${garment.id}`)
      }
      const [product] = await query<{ day: Day }>(
        req,
        sql`select publish_on as day from products where garment_id = ${garment.id} and active`,
      )
      if (product) outcome.published.push(product.day)
      else outcome.leftOut.push(`Alguien ha quitado ${mention(garment)} de la lista`)
    }
    return outcome
  })
}

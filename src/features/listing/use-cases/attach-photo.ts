import { APIError, type File, type PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { receivePhoto } from '@/platform/files/clean-photo'
import { type Actor, requireUnlessShop } from '@/shop/actor'

async function storeForDraft(req: PayloadRequest, uid: string, file: File): Promise<void> {
  const [waiting] = await query<{ sample: boolean }>(
    req,
    sql`select sample from listing_drafts join garments on garments.id = garment_id
        where uid = ${uid} and photo_id is null for no key update of listing_drafts`,
  )
  if (!waiting) return

  const photo = await req.payload.create({ collection: 'photos', data: waiting, file, req })
  await query(req, sql`update listing_drafts set photo_id = ${photo.id} where uid = ${uid}`)
}

/** Stores nothing unless a draft waits for this very photo: not if it has arrived, or was retaken, dropped or published. */
export async function attachPhoto(actor: Actor, uid: string, data: Buffer): Promise<void> {
  requireUnlessShop(actor, 'serve')

  await receivePhoto(data, (file) => inTransaction(actor.req, (req) => storeForDraft(req, uid, file))).catch(
    (error: unknown) => {
      throw error instanceof APIError && error.status === 400
        ? new Refusal('bad_photo', error.message)
        : error
    },
  )
}

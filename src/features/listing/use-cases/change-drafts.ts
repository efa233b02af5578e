// A draft is added, dropped and published under its garment's lock.
import type { z } from 'zod'

import { conflictsOf } from '@/domain/edits'
import { mention, situationOf } from '@/domain/garment/names'
import { Refusal } from '@/domain/refusal'
import { changeGarment } from '@/features/garments/use-cases/change-garment'
import { query, sql } from '@/platform/database/query'
import type { Actor } from '@/shop/actor'

import { canBePhotographed, type DraftRef, type draftSchema } from '../drafts'

/**
 * Notes that a photo has been taken, ahead of its upload, and gives the garment what it lacked. It replaces an earlier
 * photo. A detail that someone else has changed meanwhile stays as they left it, and the answer says so: refusing
 * would lose the photo, which may have been taken an hour ago.
 */
export async function addDraft(
  actor: Actor,
  { id, uid, seen, ...details }: z.output<typeof draftSchema>,
): Promise<string | null> {
  let notice: string | null = null
  await changeGarment(actor, { id }, async (garment, req) => {
    if (!canBePhotographed(garment)) throw new Refusal(garment.state, situationOf(garment))
    const added = await query(
      req,
      sql`insert into listing_drafts (garment_id, uid) values (${id}, ${uid})
          on conflict (garment_id) do update set uid = ${uid}, photo_id = null where listing_drafts.uid <> ${uid}
          returning id`,
    )
    if (added.length === 0) return null

    const theirs = conflictsOf(garment, details, seen)
    if (theirs.length > 0) {
      const values = theirs.map((name) => `«${garment[name] ?? ''}»`).join(' y ')
      notice = `Alguien ha cambiado ${mention(garment)} mientras tanto: se queda con ${values}`
    }
    const input = { ...details, ...Object.fromEntries(theirs.map((name) => [name, garment[name]])) }
    return { action: 'describe', input }
  })
  return notice
}

/** Only the photo that was seen, so that a late drop cannot take someone's retake. The sweep deletes its files. */
export async function dropDraft(actor: Actor, { id, uid }: DraftRef): Promise<void> {
  await changeGarment(actor, { id }, async (_, req) => {
    await query(req, sql`delete from listing_drafts where garment_id = ${id} and uid = ${uid}`)
    return null
  })
}

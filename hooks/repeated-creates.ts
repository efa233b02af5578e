import { APIError, type CollectionBeforeValidateHook, type TypeWithID } from 'payload'

import type { AlreadyCreated } from '@/domain/edits'
import { lockName } from '@/platform/database/query'

/** A create that repeats a `uid` is told which record the first one made. The lock covers one still under way. */
export const refuseSecondCreate: CollectionBeforeValidateHook<TypeWithID & { uid?: unknown }> = async ({
  collection: { slug },
  data,
  operation,
  req,
}) => {
  if (operation !== 'create' || typeof data?.uid !== 'string') return
  await lockName(req, `${slug} ${data.uid}`)
  const where = { uid: { equals: data.uid } }
  const [existing] = (await req.payload.find({ collection: slug, where, pagination: false, req })).docs
  if (!existing) return
  const created: AlreadyCreated = { existingId: Number(existing.id) }
  throw new APIError('Este registro ya se había creado', 409, created)
}

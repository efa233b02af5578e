import { APIError, type CollectionBeforeOperationHook, type GlobalBeforeOperationHook } from 'payload'

import { parseId } from '@/domain/schemas'
import { lockName, lockRow } from '@/platform/database/query'

/** Locks a record before Payload reads it to change it. An update by `where` cannot be made safe that way. */
export const lockBeforeWrite: CollectionBeforeOperationHook = async ({
  args,
  collection,
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- only its 'read' value is deprecated
  operation,
  req,
}) => {
  if (operation !== 'update' && operation !== 'delete') return
  const { id } = args as { id?: number | string }
  if (id === undefined) {
    if (operation === 'update') throw new APIError('Los registros se modifican de uno en uno', 400)
    return
  }
  const hasTextIds = req.payload.collections[collection.slug].customIDType === 'text'
  const key = hasTextIds ? id : parseId(String(id))
  if (key === null) throw new APIError(req.t('general:notFound'), 404)
  await lockRow(req, collection.slug, key)
}

/** Payload writes a whole global back, like a record, but there may be no row to lock yet. */
export const lockGlobalBeforeWrite: GlobalBeforeOperationHook = async ({ global, operation, req }) => {
  if (operation === 'update') await lockName(req, `global ${global.slug}`)
}

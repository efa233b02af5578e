// The product form and REST keep their fields. What they write to a garment's is passed on to it.
import {
  APIError,
  type CollectionAfterChangeHook,
  type CollectionBeforeDeleteHook,
  type CollectionBeforeOperationHook,
  type CollectionConfig,
} from 'payload'

import { isRefusal } from '@/domain/refusal'
import { parseId } from '@/domain/schemas'
import type { Product } from '@/payload-types'
import { actorOf } from '@/shop/as-staff'

import { findGarmentIdOf } from './queries/read-garments'
import { readListing } from './use-cases/copy-to-product'
import { followProduct, lockGarmentOf, unlistGarment } from './use-cases/follow-product'

// eslint-disable-next-line @typescript-eslint/no-deprecated -- only its 'read' value is deprecated
const lockGarmentFirst: CollectionBeforeOperationHook = async ({ args, operation, req }) => {
  const id = parseId(String((args as { id?: number | string }).id))
  if (id && (operation === 'update' || operation === 'delete')) await lockGarmentOf({ req }, id)
}

/** After the write, because Payload validates only once the `beforeChange` hooks have run. */
const passToGarment: CollectionAfterChangeHook<Product> = async ({ doc, overrideAccess, req }) => {
  try {
    await followProduct(actorOf(req), doc.id)
  } catch (error) {
    throw isRefusal(error) && !overrideAccess ? new APIError(error.message, 400) : error
  }
  const stored = {
    ...(await readListing(req, doc.id)),
    garment: doc.garment ?? (await findGarmentIdOf(req, doc.id)),
  }
  // Only what the request selected.
  return { ...doc, ...Object.fromEntries(Object.entries(stored).filter(([name]) => name in doc)) }
}

const leaveGarment: CollectionBeforeDeleteHook = ({ id, req }) => unlistGarment(actorOf(req), Number(id))

export function withGarmentHooks({ hooks = {}, ...products }: CollectionConfig): CollectionConfig {
  return {
    ...products,
    hooks: {
      ...hooks,
      // Ahead of the product's own lock.
      beforeOperation: [lockGarmentFirst, ...(hooks.beforeOperation ?? [])],
      afterChange: [...(hooks.afterChange ?? []), passToGarment],
      beforeDelete: [...(hooks.beforeDelete ?? []), leaveGarment],
    },
  }
}

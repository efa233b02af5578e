import type { CollectionBeforeChangeHook, CollectionBeforeOperationHook, Where } from 'payload'

import { fold } from '@/domain/search'
import type { Product } from '@/payload-types'

export const deriveSearchText: CollectionBeforeChangeHook<Product> = ({ data }) => ({
  ...data,
  search: fold([data.name, data.brand, data.size].join(' ')),
})

function byReference(where: Where): Where {
  const typed = (where.search as { like?: unknown } | undefined)?.like
  const id = typeof typed === 'string' ? /^p-?(\d{1,9})$/i.exec(typed.trim())?.[1] : undefined
  if (id) return { id: { equals: Number(id) } }
  const entries = Object.entries(where).map(([key, condition]): [string, Where[string]] => [
    key,
    Array.isArray(condition) ? condition.map(byReference) : condition,
  ])
  return Object.fromEntries(entries)
}

/** A reference, as it arrives in a WhatsApp message, is the product's id and not part of its search text. */
export const searchByReference: CollectionBeforeOperationHook = ({ args }) => {
  if ('where' in args && args.where) args.where = byReference(args.where)
}

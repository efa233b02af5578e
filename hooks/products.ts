import type { CollectionBeforeChangeHook } from 'payload'

import { fold } from '@/domain/search'
import type { Product } from '@/payload-types'

import { rewriteConditions, searched } from './list-filters'

export const deriveSearchText: CollectionBeforeChangeHook<Product> = ({ data }) => ({
  ...data,
  search: fold([data.name, data.nameEu, data.brand, data.size, data.kind].join(' ')),
})

/** A reference, as it arrives in a WhatsApp message, is the product's id and not part of its search text. */
export const searchByReference = rewriteConditions((field, condition) => {
  const id = /^p-?(\d{1,9})$/i.exec(searched(field, condition)?.trim() ?? '')?.[1]
  return id ? { id: { equals: Number(id) } } : undefined
})

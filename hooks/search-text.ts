import { foldQuery } from '@/domain/search'

import { rewriteConditions, searched } from './list-filters'

/** The `search` column is stored folded, so what the generated admin looks for in it is folded too. */
export const foldSearchQuery = rewriteConditions((field, condition) => {
  const typed = searched(field, condition)
  return typed === undefined ? undefined : { search: { like: foldQuery(typed) } }
})

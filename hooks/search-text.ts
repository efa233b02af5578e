import type { CollectionBeforeOperationHook, Where } from 'payload'

import { foldQuery } from '@/domain/search'

function foldWhere(where: Where): Where {
  const entries = Object.entries(where).map(([key, condition]): [string, Where[string]] => {
    if (Array.isArray(condition)) return [key, condition.map(foldWhere)]
    const typed = key === 'search' ? (condition as { like?: unknown } | undefined)?.like : undefined
    return [key, typeof typed === 'string' ? { like: foldQuery(typed) } : condition]
  })
  return Object.fromEntries(entries)
}

/** The `search` column is stored folded, so what the generated admin looks for in it is folded too. */
export const foldSearchQuery: CollectionBeforeOperationHook = ({ args }) => {
  if ('where' in args && args.where) args.where = foldWhere(args.where)
}

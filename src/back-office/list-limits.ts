import type { CollectionAfterReadHook, SanitizedConfig } from 'payload'

import { SHORT_LIST, withLongLists } from '@/platform/requests/long-lists'

/** A generated list saves the `limit` of its address here, and draws as many rows as it reads back. */
const shortPages: CollectionAfterReadHook<{ id: number; value?: { limit?: unknown } | null }> = ({ doc }) => {
  const limit = doc.value?.limit
  if (!limit || (Number.isInteger(limit) && Number(limit) > 0 && Number(limit) <= SHORT_LIST)) return doc
  return { ...doc, value: { ...doc.value, limit: SHORT_LIST } }
}

/** For the finished config: a plugin would see neither Payload's own endpoints nor its own collections. */
export function withListLimits(config: SanitizedConfig): SanitizedConfig {
  for (const collection of config.collections) {
    if (collection.slug === 'payload-preferences') collection.hooks.afterRead.push(shortPages)
    collection.endpoints &&= collection.endpoints.map((endpoint) => {
      const { method, path, handler } = endpoint
      return method === 'get' && path === '/' ? { ...endpoint, handler: withLongLists(handler) } : endpoint
    })
  }
  return config
}

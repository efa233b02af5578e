import type { CollectionConfig, GlobalConfig } from 'payload'

import { nobody, staff } from '../access/rules'
import { readFilteredDays } from '../hooks/day-filters'
import { lockBeforeWrite } from '../hooks/lock-before-write'
import { strictGlobalNumbers, strictNumbers } from '../hooks/strict-numbers'

/**
 * What every collection of ours has. Payload's document locks are off because they query on a second
 * connection, which hangs the server under load; row locks do the work instead.
 */
export function defineCollection(
  collection: CollectionConfig & Required<Pick<CollectionConfig, 'access'>>,
): CollectionConfig {
  return {
    lockDocuments: false,
    disableBulkEdit: true,
    disableDuplicate: true,
    ...collection,
    admin: { hideAPIURL: true, pagination: { defaultLimit: 25 }, ...collection.admin },
    hooks: {
      ...collection.hooks,
      beforeOperation: [
        strictNumbers,
        readFilteredDays,
        lockBeforeWrite,
        ...(collection.hooks?.beforeOperation ?? []),
      ],
    },
  }
}

export function defineGlobal(global: GlobalConfig): GlobalConfig {
  return {
    lockDocuments: false,
    ...global,
    access: { read: staff, update: staff, readVersions: nobody, ...global.access },
    admin: { hideAPIURL: true, ...global.admin },
    hooks: {
      ...global.hooks,
      beforeOperation: [strictGlobalNumbers, ...(global.hooks?.beforeOperation ?? [])],
    },
  }
}

import type { CollectionConfig, GlobalConfig } from 'payload'

import { needs, nobody } from '../access/rules'
import { readFilteredDays } from '../hooks/day-filters'
import { lockBeforeWrite, lockGlobalBeforeWrite } from '../hooks/lock-before-write'
import { refuseSecondCreate } from '../hooks/repeated-creates'
import { refuseStaleSave } from '../hooks/stale-saves'
import { strictGlobalNumbers, strictNumbers } from '../hooks/strict-numbers'
import { uid } from './fields/uid'

/**
 * What every collection of ours has. Payload's document locks are off because they query on a second
 * connection, which hangs the server under load; row locks do the work instead.
 */
export function defineCollection(
  collection: CollectionConfig & Required<Pick<CollectionConfig, 'access'>>,
): CollectionConfig {
  const defined: CollectionConfig = {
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
      beforeValidate: [...(collection.hooks?.beforeValidate ?? []), refuseStaleSave],
    },
  }
  const hasCreateForm = collection.access.create !== nobody && !collection.admin?.hidden
  return hasCreateForm ? createdOnce(defined) : defined
}

/** A create form's retries must not make a second record. */
function createdOnce({ fields, hooks, ...collection }: CollectionConfig): CollectionConfig {
  return {
    ...collection,
    fields: [...fields, uid()],
    hooks: { ...hooks, beforeValidate: [refuseSecondCreate, ...(hooks?.beforeValidate ?? [])] },
  }
}

export function defineGlobal(global: GlobalConfig): GlobalConfig {
  return {
    lockDocuments: false,
    ...global,
    access: { read: needs('configure'), update: needs('configure'), readVersions: nobody, ...global.access },
    admin: { hideAPIURL: true, ...global.admin },
    hooks: {
      ...global.hooks,
      beforeOperation: [strictGlobalNumbers, lockGlobalBeforeWrite, ...(global.hooks?.beforeOperation ?? [])],
      beforeValidate: [...(global.hooks?.beforeValidate ?? []), refuseStaleSave],
    },
  }
}

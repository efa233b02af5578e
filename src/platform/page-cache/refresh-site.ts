import type { PayloadRequest } from 'payload'

import { afterCommit } from '../database/transaction'
import { forgetPages } from './store.mjs'

/** Has every public page rendered again. Done before the commit, a page could be rebuilt from the old data. */
export function refreshSite({ req }: { req: PayloadRequest }): Promise<void> {
  return afterCommit(req, forgetPages)
}

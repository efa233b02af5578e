import type { PayloadRequest } from 'payload'

import { afterCommit } from '../database/transaction'
import { forgetPagesEverywhere } from './changes'

/** Has every public page rendered again. Done before the commit, a page could be rebuilt from the old data. */
export function refreshSite({ req }: { req: PayloadRequest }): Promise<void> {
  return afterCommit(req, forgetPagesEverywhere)
}

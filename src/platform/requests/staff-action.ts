import type { Permission } from '@access/permissions'
import { refresh } from 'next/cache'
import type { PayloadRequest } from 'payload'

import type { Result } from '@/domain/result'

import { requirePermission } from '../auth/guards'
import { runAction } from './run-action'

/** The body of a server action that needs a permission, and after which the page is drawn again. */
export async function staffAction<Value>(
  permission: Permission,
  whenBroken: string,
  work: (req: PayloadRequest) => Promise<Value>,
): Promise<Result<Value>> {
  return runAction(whenBroken, async (req) => {
    requirePermission(req, permission)
    const value = await work(req)
    refresh()
    return value
  })
}

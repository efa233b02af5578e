import { refresh } from 'next/cache'
import type { PayloadRequest } from 'payload'

import type { Result } from '@/domain/result'

import { requireStaff } from '../auth/guards'
import { attempt } from './attempt'
import { currentRequest } from './current-request'

/** The body of a server action that only staff may call, and after which the page is drawn again. */
export async function staffAction<Value>(
  whenBroken: string,
  work: (req: PayloadRequest) => Promise<Value>,
): Promise<Result<Value>> {
  const req = await currentRequest()
  return attempt(req, whenBroken, async () => {
    requireStaff(req)
    const value = await work(req)
    refresh()
    return value
  })
}

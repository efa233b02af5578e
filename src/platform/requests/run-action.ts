import type { PayloadRequest } from 'payload'

import type { Result } from '@/domain/result'
import type { Wording } from '@/domain/wording'

import { attempt } from './attempt'
import { currentRequest } from './current-request'

/** The body of a server action. Anyone may call it, so `work` checks who has. */
export async function runAction<Value>(
  whenBroken: Wording,
  work: (req: PayloadRequest) => Promise<Value>,
): Promise<Result<Value>> {
  const req = await currentRequest()
  return attempt(req, whenBroken, () => work(req))
}

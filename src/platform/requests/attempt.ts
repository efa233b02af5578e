import type { PayloadRequest } from 'payload'
import { ZodError } from 'zod'

import { isRefusal } from '@/domain/refusal'
import { failure, invalidInput, type Result } from '@/domain/result'

/**
 * Runs the body of an action or endpoint and turns whatever stops it into Spanish: bad input by
 * field, a refusal by its own text, and anything unforeseen as `whenBroken`, with the cause in the log.
 */
export async function attempt<Value>(
  req: PayloadRequest,
  whenBroken: string,
  work: () => Promise<Value>,
): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    if (error instanceof ZodError) return invalidInput(error)
    if (isRefusal(error)) return failure(error.code, error.message, error.field)
    req.payload.logger.error({ err: error }, whenBroken)
    return failure('broken', whenBroken)
  }
}

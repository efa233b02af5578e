import type { PayloadRequest } from 'payload'
import { ZodError } from 'zod'

import { isRefusal } from '@/domain/refusal'
import { failure, invalidInput, type Result } from '@/domain/result'
import { say, type Wording } from '@/domain/wording'

import { requireCheckedSession } from '../auth/guards'
import { databaseAway } from '../database/away'
import { databaseAnswers } from '../database/heartbeat'
import { localeOf } from './address'

/** What nobody foresaw is put down to the database, if that is away. */
async function explained(error: unknown): Promise<unknown> {
  return error instanceof ZodError || isRefusal(error) || (await databaseAnswers()) ? error : databaseAway()
}

/**
 * Runs the body of an action or endpoint and turns whatever stops it into the request's language: bad input by
 * field, a refusal by its own text, and anything unforeseen as `whenBroken`, with the cause in the log.
 */
export async function attempt<Value>(
  req: PayloadRequest,
  whenBroken: Wording,
  work: () => Promise<Value>,
): Promise<Result<Value>> {
  try {
    requireCheckedSession(req)
    return { ok: true, value: await work() }
  } catch (thrown) {
    const error = await explained(thrown)
    const locale = localeOf(req)
    if (error instanceof ZodError) return invalidInput(error, locale)
    if (isRefusal(error)) return failure(error.code, say(error.wording, locale), error.field)
    req.payload.logger.error({ err: error }, say(whenBroken, 'es'))
    return failure('broken', say(whenBroken, locale))
  }
}

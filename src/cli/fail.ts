import { ZodError } from 'zod'

import { isRefusal } from '@/domain/refusal'
import { log } from '@/platform/log/logger'

/** Ends the process with a line that a person can act on, or else with the error in the log. */
export function fail(error: unknown): never {
  const reason = error instanceof ZodError ? error.issues[0]?.message : isRefusal(error) && error.message
  if (reason) process.stderr.write(`${reason}\n`)
  else log('fatal', error)
  process.exit(1)
}

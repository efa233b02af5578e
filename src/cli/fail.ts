import { ZodError } from 'zod'

import { isRefusal } from '@/domain/refusal'

/** Ends the process with a line that a person can act on, or else with the whole error. */
export function fail(error: unknown): never {
  if (error instanceof ZodError) console.error(error.issues[0]?.message)
  else console.error(isRefusal(error) ? error.message : error)
  process.exit(1)
}

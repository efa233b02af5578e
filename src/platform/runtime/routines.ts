import type { PayloadRequest } from 'payload'

import { withAdvisoryLock } from '../database/advisory-lock'
import { inBackground } from './shutdown'

const MINUTE_MS = 60_000

/**
 * Something that the shop does by itself. `run` looks for what is due and does it, so it is harmless to
 * repeat, and it catches up after the shop was switched off.
 */
export interface Routine {
  name: string
  everyMinutes: number
  /** For heavy work, which would slow the start. Left out, the first run is at once. */
  firstAfterMinutes?: number
  run: (req: PayloadRequest, now: Date) => Promise<void>
}

/** One turn, in one process at a time. A failure is logged, and the next turn tries again. */
export async function runRoutine(req: PayloadRequest, { name, run }: Routine, now: Date): Promise<void> {
  try {
    await withAdvisoryLock(req.payload, `routine ${name}`, () => run(req, now))
  } catch (error) {
    req.payload.logger.error({ err: error, routine: name }, 'A routine failed')
  }
}

/** Gives each routine its turns, for as long as the process lives. */
export function keepRunningRoutines(req: PayloadRequest, routines: Routine[]): void {
  const runAfter = (minutes: number, routine: Routine): void => {
    setTimeout(() => {
      void inBackground(() => runRoutine(req, routine, new Date())).then(() => {
        runAfter(routine.everyMinutes, routine)
      })
    }, minutes * MINUTE_MS).unref()
  }
  for (const routine of routines) runAfter(routine.firstAfterMinutes ?? 0, routine)
}

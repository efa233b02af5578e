import type { Payload } from 'payload'

import { withAdvisoryLock } from '../database/advisory-lock'
import { processWide } from './process-wide'
import { inBackground } from './shutdown'

const POLL_MS = 3_000

const runner = processWide<{ wake?: () => void }>('job-runner', () => ({}))

async function anythingDue({ db }: Payload): Promise<boolean> {
  const { rowCount } = await db.pool.query(
    `select 1 from payload_jobs
     where completed_at is null and has_error is not true and (wait_until is null or wait_until < $1) limit 1`,
    [new Date()],
  )
  return rowCount === 1
}

export async function runDueJobs(payload: Payload): Promise<void> {
  if (!(await anythingDue(payload))) return
  // Payload lets two runners claim one job, so processes take turns.
  await withAdvisoryLock(payload, 'jobs', async () => {
    // Nobody else is running, so a job marked as running was left so by a crash. Payload would never retry it.
    await payload.db.pool.query('update payload_jobs set processing = false where processing')
    await payload.jobs.run({ allQueues: true, limit: 50, sequential: true, silent: true })
  })
}

/** Runs jobs as they fall due, for as long as the process lives. */
export async function keepRunningJobs(payload: Payload): Promise<never> {
  for (;;) {
    const woken = new Promise<void>((resolve) => {
      runner.wake = resolve
    })
    await inBackground(() => runDueJobs(payload)).catch((error: unknown) => {
      payload.logger.error({ err: error }, 'Jobs could not be run')
    })
    const poll = setTimeout(wakeJobRunner, POLL_MS).unref()
    await woken
    clearTimeout(poll)
  }
}

/** Saves the wait for the next poll. */
export function wakeJobRunner(): void {
  runner.wake?.()
}

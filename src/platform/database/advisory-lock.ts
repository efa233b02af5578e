import type { Payload } from 'payload'

import { processWide } from '../runtime/process-wide'
import { environment } from '../settings/environment'

const underWay = processWide('work-under-way', () => new Set<string>())

async function ifNoOtherProcess<Value>(
  { db }: Payload,
  name: string,
  work: () => Promise<Value>,
): Promise<Value | undefined> {
  const guard = await db.pool.connect()
  try {
    const { rows } = await guard.query<{ mine: boolean }>(
      'select pg_try_advisory_lock(hashtextextended($1, 0)) as mine',
      [`alone ${name}`],
    )
    return rows[0]?.mine ? await work() : undefined
  } finally {
    // Closing the connection lets go of the lock.
    guard.release(true)
  }
}

/** Runs `work` unless this process or another is already at the work of that name, and then gives nothing. */
export async function withAdvisoryLock<Value>(
  payload: Payload,
  name: string,
  work: () => Promise<Value>,
): Promise<Value | undefined> {
  if (underWay.has(name)) return undefined
  underWay.add(name)
  try {
    // The embedded database has one process, and no connection to spare for a lock.
    return await (environment().databaseUrl ? ifNoOtherProcess(payload, name, work) : work())
  } finally {
    underWay.delete(name)
  }
}

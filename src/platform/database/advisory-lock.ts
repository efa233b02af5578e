import type { Payload } from 'payload'
import type { PoolClient } from 'pg'

import { processWide } from '../runtime/process-wide'
import { environment } from '../settings/environment'
import { BEGIN_WITHOUT_LIMITS } from './time-limits'

const underWay = processWide('work-under-way', () => new Set<string>())

/**
 * An open transaction that only holds locks, until `work` ends. A session's own locks would not do: behind PgBouncer
 * they stay on a connection that goes on to serve others.
 */
export async function withLockHolder<Value>(
  { db }: Payload,
  work: (holder: PoolClient) => Promise<Value>,
): Promise<Value> {
  const holder = await db.pool.connect()
  try {
    await holder.query(BEGIN_WITHOUT_LIMITS)
    return await work(holder)
  } finally {
    const broken = await holder.query('rollback').then(
      () => false,
      () => true,
    )
    holder.release(broken)
  }
}

function ifNoOtherProcess<Value>(
  payload: Payload,
  name: string,
  work: () => Promise<Value>,
): Promise<Value | undefined> {
  return withLockHolder(payload, async (holder) => {
    // Not as a parameter, with which the transaction would keep a snapshot, and hold back vacuuming.
    const key = holder.escapeLiteral(`alone ${name}`)
    const { rows } = await holder.query<{ mine: boolean }>(
      `select pg_try_advisory_xact_lock(hashtextextended(${key}, 0)) as mine`,
    )
    return rows[0]?.mine ? work() : undefined
  })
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

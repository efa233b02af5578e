import type { Migration, Payload } from 'payload'

import { migrations } from '@/migrations'

import { environment } from '../environment'

const MIGRATION_LOCK = 7_900

/** Brings the database up to date. On a server, a second process waits for the first to finish. */
export async function migrate(payload: Payload): Promise<void> {
  const run = (): Promise<void> => payload.db.migrate({ migrations: migrations as Migration[] })
  if (!environment().databaseUrl) return run()

  const guard = await payload.db.pool.connect()
  try {
    await guard.query('set lock_timeout = 0; set statement_timeout = 0')
    await guard.query('select pg_advisory_lock($1)', [MIGRATION_LOCK])
    await run()
  } finally {
    // Closing the connection lets go of the lock and of its settings.
    guard.release(true)
  }
}

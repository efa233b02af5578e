import type { Migration, Payload } from 'payload'

import { Refusal } from '@/domain/refusal'
import { migrations } from '@/migrations'

import { environment } from '../environment'

const MIGRATION_LOCK = 7_900

async function appliedMigrations({ db }: Payload): Promise<string[]> {
  const table = await db.pool.query("select 1 where to_regclass('payload_migrations') is not null")
  if (table.rowCount === 0) return []
  const { rows } = await db.pool.query<{ name: string }>('select name from payload_migrations order by id')
  return rows.map(({ name }) => name)
}

/** Migrations only go forward, and this release would write a later one's tables wrongly. */
async function refuseNewerDatabase(payload: Payload): Promise<void> {
  const unknown = (await appliedMigrations(payload)).find(
    (name) => !migrations.some((ours) => ours.name === name),
  )
  if (!unknown) return
  throw new Refusal(
    'newer_database',
    `La base de datos es de una versión más nueva de Berriro (tiene el cambio ${unknown}), y esta no la ha tocado. Arranca la versión nueva, o restaura en una tienda vacía una copia de antes de actualizar.`,
  )
}

/** Brings the database up to date. On a server, a second process waits for the first to finish. */
export async function migrate(payload: Payload): Promise<void> {
  const run = async (): Promise<void> => {
    await refuseNewerDatabase(payload)
    await payload.db.migrate({ migrations: migrations as Migration[] })
  }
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

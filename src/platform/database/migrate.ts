import type { MigrateUpArgs } from '@payloadcms/db-postgres'
import { createLocalReq, type Payload } from 'payload'
import type { DatabaseError } from 'pg'

import { Refusal } from '@/domain/refusal'
import { migrations } from '@/migrations'

import { environment } from '../settings/environment'
import { withLockHolder } from './advisory-lock'
import { query, sql } from './query'
import { inTransaction, sessionOf } from './transaction'

const MIGRATION_LOCK = 7_900
/** The second is «no schema has been selected to create in», for a role that may not even use it. */
const MISSING_RIGHT = ['42501', '3F000']

/** The schema is `work`'s alone: on a server, another process waits for it to finish. */
export async function withMigrationLock<Value>(payload: Payload, work: () => Promise<Value>): Promise<Value> {
  if (!environment().databaseUrl) return work()

  return withLockHolder(payload, async (holder) => {
    await holder.query(`select pg_advisory_xact_lock(${String(MIGRATION_LOCK)})`)
    return work()
  })
}

export async function appliedMigrations({ db: { pool } }: Payload): Promise<string[]> {
  const { rowCount } = await pool.query("select where to_regclass('payload_migrations') is not null")
  if (rowCount === 0) return []
  const { rows } = await pool.query<{ name: string }>('select name from payload_migrations order by id')
  return rows.map(({ name }) => name)
}

/** The first of these that belongs to a later release. */
export function unknownMigration(names: string[]): string | undefined {
  return names.find((name) => !migrations.some((ours) => ours.name === name))
}

/**
 * Runs those that are still to run, or `only` those of them, each in a transaction. Payload's own runner
 * ends the process when one fails.
 */
export async function applyMigrations(payload: Payload, only?: string[]): Promise<void> {
  const applied = await appliedMigrations(payload)
  const outer = await createLocalReq({}, payload)
  for (const { name, up } of migrations) {
    if (applied.includes(name) || only?.includes(name) === false) continue
    await inTransaction(outer, async (req) => {
      await query(req, sql`set local statement_timeout = 0`)
      const db = (await sessionOf(req))?.db as unknown as MigrateUpArgs['db']
      await up({ db, payload, req })
      await query(req, sql`insert into payload_migrations (name, batch) values (${name}, 1)`)
    })
  }
}

/** Migrations only go forward, and this release would write a later one's tables wrongly. */
async function refuseNewerDatabase(payload: Payload): Promise<void> {
  const unknown = unknownMigration(await appliedMigrations(payload))
  if (!unknown) return
  throw new Refusal(
    'newer_database',
    `La base de datos es de una versión más nueva de Berriro (tiene el cambio ${unknown}), y esta no la ha tocado. Arranca la versión nueva, o restaura en una tienda vacía una copia de antes de actualizar.`,
  )
}

/** Drizzle's error would give the whole migration, and not what to do. */
async function explainMissingRight({ db }: Payload, error: unknown): Promise<never> {
  const { code = '', message } = ((error as Error).cause ?? error) as DatabaseError
  if (!MISSING_RIGHT.includes(code)) throw error
  const { rows } = await db.pool.query<{ role: string; creates: boolean }>(
    "select quote_ident(current_user) as role, has_schema_privilege('public', 'create') as creates",
  )
  const { role = '', creates } = rows[0] ?? {}
  const remedy = creates
    ? `Usa el usuario que creó las tablas, o haz a ${role} su dueño con ALTER TABLE … OWNER TO ${role};`
    : `Quien administre esa base de datos debe ejecutar en ella: GRANT USAGE, CREATE ON SCHEMA public TO ${role};`
  throw new Refusal('no_privilege', `Al usuario de DATABASE_URL le falta un permiso (${message}). ${remedy}`)
}

/** Brings the database up to date. With `keepSchema`, only a new one: an earlier release's stays as it is. */
export function migrate(payload: Payload, { keepSchema = false } = {}): Promise<void> {
  return withMigrationLock(payload, async () => {
    await refuseNewerDatabase(payload)
    if (!keepSchema || (await appliedMigrations(payload)).length === 0) await applyMigrations(payload)
  }).catch((error: unknown) => explainMissingRight(payload, error))
}

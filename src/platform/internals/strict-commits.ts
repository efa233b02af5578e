import { randomUUID } from 'node:crypto'

import type { PostgresAdapter } from '@payloadcms/db-postgres'
import { drizzle } from '@payloadcms/db-postgres/drizzle/node-postgres'
import type { PoolClient, QueryResult } from 'pg'

import { BEGIN_WITH_LIMITS } from '../database/time-limits'
import { environment } from '../settings/environment'

export type Session = PostgresAdapter['sessions'][string] & { afterCommit: Set<() => unknown> }

type Finish = (command: 'COMMIT' | 'ROLLBACK') => Promise<void>

/** Begins a transaction, and gives the function that ends it and returns the connection to the pool. */
async function begin(client: PoolClient): Promise<Finish> {
  let released = false
  const release = (broken: unknown): void => {
    if (released) return
    released = true
    client.off('error', release).release(Boolean(broken))
  }
  // Payload's job runner ends no transaction that fails, so a dead connection must free its own place.
  client.on('error', release)

  const run = (command: string): Promise<QueryResult> =>
    client.query(command).catch((error: unknown) => {
      release(error)
      throw error
    })
  await run(environment().databaseUrl ? BEGIN_WITH_LIMITS : 'BEGIN')

  return async (command) => {
    const result = await run(command)
    release(false)
    // PostgreSQL answers the COMMIT of a failed transaction with a ROLLBACK, not with an error.
    if (result.command !== command) throw new Error('The transaction had failed and was rolled back')
  }
}

/**
 * Payload swallows a failed commit, and then reports a write that was never stored. These replace its
 * begin and commit, so that a commit which did not happen is an error.
 */
export function makeCommitsStrict(adapter: PostgresAdapter): void {
  // Drizzle works through the whole schema for each instance, so a connection keeps its own.
  const drizzles = new WeakMap<PoolClient, Session['db']>()

  adapter.beginTransaction = async () => {
    await adapter.initializing
    const client = await adapter.pool.connect()
    const finish = await begin(client)

    const db =
      drizzles.get(client) ?? (drizzle({ client, schema: adapter.schema }) as unknown as Session['db'])
    drizzles.set(client, db)
    const id = randomUUID()
    const session: Session = {
      db,
      afterCommit: new Set(),
      resolve: () => finish('COMMIT'),
      // A connection that cannot roll back is dead, and its transaction with it.
      reject: () => finish('ROLLBACK').catch(() => undefined),
    }
    adapter.sessions[id] = session
    return id
  }

  adapter.commitTransaction = async (pendingId) => {
    const id = await pendingId
    const session = adapter.sessions[id] as Session | undefined
    if (!session) throw new Error('The transaction was rolled back before its commit')
    Reflect.deleteProperty(adapter.sessions, id)
    await session.resolve()
    for (const callback of session.afterCommit) await callback()
  }
}

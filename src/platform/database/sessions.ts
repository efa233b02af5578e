import { randomUUID } from 'node:crypto'

import type { PostgresAdapter } from '@payloadcms/db-postgres'
import { drizzle } from '@payloadcms/db-postgres/drizzle/node-postgres'
import type { PoolClient } from 'pg'

export type Session = PostgresAdapter['sessions'][string] & { afterCommit: (() => void)[] }

async function finish(client: PoolClient, command: 'COMMIT' | 'ROLLBACK'): Promise<void> {
  let broken = true
  try {
    const result = await client.query(command)
    broken = false
    // PostgreSQL answers the COMMIT of a failed transaction with a ROLLBACK, not with an error.
    if (result.command !== command) throw new Error('The transaction had failed and was rolled back')
  } finally {
    client.release(broken)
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
    try {
      await client.query('BEGIN')
    } catch (error) {
      client.release(true)
      throw error
    }

    const db =
      drizzles.get(client) ?? (drizzle({ client, schema: adapter.schema }) as unknown as Session['db'])
    drizzles.set(client, db)
    const id = randomUUID()
    const session: Session = {
      db,
      afterCommit: [],
      resolve: () => finish(client, 'COMMIT'),
      // A connection that cannot roll back is dead, and its transaction with it.
      reject: () => finish(client, 'ROLLBACK').catch(() => undefined),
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
    for (const callback of session.afterCommit) callback()
  }
}

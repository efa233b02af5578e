import pg from 'pg'

export const CONNECT_MS = 20_000

/** A pool that keeps its connections, and outlives them. */
export function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ connectionTimeoutMillis: CONNECT_MS, idleTimeoutMillis: 0, ...config })
  // Without listeners a dropped connection would end the process. The query that was using it
  // fails by itself, and the pool opens another.
  pool.on('error', () => undefined)
  pool.on('connect', (client) => client.on('error', () => undefined))
  return pool
}

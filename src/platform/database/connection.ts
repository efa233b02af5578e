import pg from 'pg'

import { Refusal } from '@/domain/refusal'

import { processWide } from '../runtime/process-wide'
import { environment } from '../settings/environment'
import { startEmbeddedDatabase } from './embedded'

export const POOL_SIZE = 10
const SECOND = 1_000

interface Connection {
  pool: pg.Pool
  close: () => Promise<void>
}

function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ connectionTimeoutMillis: 20 * SECOND, idleTimeoutMillis: 0, ...config })
  // Without listeners a dropped connection would end the process. The query that was using it
  // fails by itself, and the pool opens another.
  pool.on('error', () => undefined)
  pool.on('connect', (client) => client.on('error', () => undefined))
  return pool
}

async function connectToServer(connectionString: string): Promise<Connection> {
  const pool = createPool({
    connectionString,
    max: POOL_SIZE,
    keepAlive: true,
    lock_timeout: 15 * SECOND,
    statement_timeout: 30 * SECOND,
    idle_in_transaction_session_timeout: 60 * SECOND,
  })
  try {
    await pool.query('select 1')
  } catch (error) {
    const { message, code = '' } = error as NodeJS.ErrnoException
    throw new Refusal(
      'no_database',
      `No se puede conectar con la base de datos de DATABASE_URL: ${message || code}`,
    )
  }
  return { pool, close: () => pool.end() }
}

async function connectToEmbedded(): Promise<Connection> {
  const { poolConfig, stop } = await startEmbeddedDatabase()
  const pool = createPool(poolConfig)
  return { pool, close: () => pool.end().then(stop) }
}

/** The process's one pool, on the server in `DATABASE_URL` or else on the embedded database. */
export function connection(): Promise<Connection> {
  return processWide('connection', () => {
    const { databaseUrl } = environment()
    return databaseUrl ? connectToServer(databaseUrl) : connectToEmbedded()
  })
}

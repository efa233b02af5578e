import type pg from 'pg'

import { processWide } from '../runtime/process-wide'
import { environment } from '../settings/environment'
import { startEmbeddedDatabase } from './embedded'
import { createPool } from './pool'
import { connectToServer } from './server'

interface Connection {
  pool: pg.Pool
  close: () => Promise<void>
}

async function connectToEmbedded(): Promise<{ pool: pg.Pool; stop: () => Promise<void> }> {
  const { poolConfig, stop } = await startEmbeddedDatabase()
  return { pool: createPool(poolConfig), stop }
}

/** The process's one pool, on the server in `DATABASE_URL` or else on the embedded database. */
export function connection(): Promise<Connection> {
  return processWide('connection', async () => {
    const { databaseUrl } = environment()
    const { pool, stop } = await (databaseUrl ? connectToServer(databaseUrl) : connectToEmbedded())
    return { pool, close: () => pool.end().then(stop) }
  })
}

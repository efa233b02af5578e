import type pg from 'pg'

import { Refusal } from '@/domain/refusal'

import { startHeartbeat } from './heartbeat'
import { CONNECT_MS, createPool } from './pool'
import { limitOwnSession } from './time-limits'

export const POOL_SIZE = 10
/** Sooner than a firewall forgets a quiet connection. */
const KEEP_ALIVE_MS = 30_000

const REMEDIES: [said: RegExp, remedy: string][] = [
  [
    /certificate/,
    'Añade sslrootcert=ARCHIVO con el certificado de tu proveedor, o usa sslmode=require, que cifra sin comprobarlo.',
  ],
  [/does not support SSL/, 'Activa TLS en el servidor, o quita sslmode de la dirección.'],
  [/no encryption|SSL required/, 'Si el servidor exige cifrado, añade sslmode=require a la dirección.'],
  [/statement pooling/, 'Pon pool_mode = transaction o session en PgBouncer.'],
]

/** Hosts give addresses with PostgreSQL's meaning of `require`: encrypt. Left to itself, `pg` also checks the certificate. */
function withUsualSslMode(url: string): string {
  return url.replace(/(?<=[?&])sslmode=(require|prefer)\b/, 'uselibpqcompat=true&$&')
}

/** On a connection of its own, with the long wait that a host needs to wake a sleeping database. */
async function requireServer(config: pg.PoolConfig): Promise<void> {
  const trial = createPool({ ...config, query_timeout: CONNECT_MS })
  try {
    await trial.query('begin')
    await trial.query('rollback')
  } catch (error) {
    const { message, code = '' } = error as NodeJS.ErrnoException
    const remedy = REMEDIES.find(([said]) => said.test(message))?.[1]
    const cause = [message || code, remedy].filter(Boolean).join('. ')
    throw new Refusal('no_database', `No se puede conectar con la base de datos de DATABASE_URL: ${cause}`)
  } finally {
    await trial.end()
  }
}

export async function connectToServer(url: string): Promise<{ pool: pg.Pool; stop: () => void }> {
  const config = {
    connectionString: withUsualSslMode(url),
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  }
  await requireServer(config)
  const { Client, stop } = startHeartbeat(config)
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, whatever its type says
  return { pool: createPool({ ...config, Client, max: POOL_SIZE, onConnect: limitOwnSession }), stop }
}

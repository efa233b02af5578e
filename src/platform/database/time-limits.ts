// How long a server lets our work take. PgBouncer refuses these as start-up parameters, and in its transaction mode
// a session's settings stay behind for someone else. So each transaction brings its own.
import type pg from 'pg'

const LIMITS = Object.entries({
  lock_timeout: '15s',
  statement_timeout: '30s',
  idle_in_transaction_session_timeout: '60s',
})

export const BEGIN_WITH_LIMITS = `begin${LIMITS.map(([name, time]) => `; set local ${name} = '${time}'`).join('')}`

export const BEGIN_WITHOUT_LIMITS = `begin${LIMITS.map(([name]) => `; set local ${name} = 0`).join('')}`

/** For statements outside a transaction, if the session is ours alone. A pooler makes up the process id that it gives us. */
export async function limitOwnSession(client: pg.ClientBase): Promise<void> {
  const settings = LIMITS.map(([name, time]) => `set_config('${name}', '${time}', false)`).join(', ')
  await client.query(`select ${settings} where pg_backend_pid() = $1`, [Reflect.get(client, 'processID')])
}

// A frozen server, or a network that drops packets, fails no query: it leaves them all waiting. A time limit on each
// would also end honest long work, so one spare connection asks whether the server is there at all.
import { setTimeout as sleep } from 'node:timers/promises'

import pg from 'pg'

import { log } from '../log/logger'
import { processWide } from '../runtime/process-wide'
import { createPool } from './pool'

const BEAT_MS = 1_000
const PATIENCE_MS = 5_000
const TICK_MS = 250
/** After this, the question is put again on a new connection. */
const GIVE_UP_MS = 10_000
const TOO_MANY_CONNECTIONS = '53300'
const SILENCE = 'The database server does not answer'

const running = processWide<{ answers?: () => Promise<boolean> }>('heartbeat', () => ({}))

/** Asks the server now, and knows within five seconds. The embedded database is never away. */
export async function databaseAnswers(): Promise<boolean> {
  return (await running.answers?.()) ?? true
}

/** Counted in ticks, so that time in which this process was too busy to listen is not held against the server. */
async function orSilence(answer: Promise<boolean>): Promise<boolean | 'silence'> {
  for (let waited = 0; waited < PATIENCE_MS; waited += TICK_MS) {
    const heard = await Promise.race([answer, sleep(TICK_MS, null, { ref: false })])
    if (heard !== null) return heard
  }
  return 'silence'
}

interface Heartbeat {
  /** For the pool. While the server is silent, those that are open are cut and new ones fail at once. */
  Client: typeof pg.Client
  stop: () => void
}

export function startHeartbeat(config: pg.PoolConfig): Heartbeat {
  const spare = createPool({
    ...config,
    max: 1,
    connectionTimeoutMillis: GIVE_UP_MS,
    query_timeout: GIVE_UP_MS,
  })
  const open = new Set<pg.Client>()
  let silent = false
  let away = false
  let asking: Promise<boolean> | undefined

  class Client extends pg.Client {
    override connect(): Promise<pg.Client>
    override connect(callback: Parameters<pg.Client['connect']>[0]): void
    override connect(callback?: Parameters<pg.Client['connect']>[0]): Promise<pg.Client> | undefined {
      if (!callback) throw new Error('The pool connects with a callback')
      if (silent) {
        process.nextTick(callback, new Error(SILENCE))
      } else {
        open.add(this.once('end', () => open.delete(this)))
        super.connect(callback)
      }
      return undefined
    }
  }

  function cutConnections(): void {
    silent = true
    for (const { connection } of open) connection.stream.destroy(new Error(SILENCE))
  }

  function report(isAway: boolean): void {
    if (isAway === away || spare.ending) return
    away = isAway
    if (away) log('error', SILENCE)
    else log('warn', 'The database server answers again')
  }

  async function ask(): Promise<boolean> {
    const answer = spare.query('select 1').then(
      () => true,
      (error: unknown) => (error as pg.DatabaseError).code === TOO_MANY_CONNECTIONS,
    )
    // However late it comes.
    void answer.then((answered) => (silent &&= !answered))
    const heard = await orSilence(answer)
    if (heard === 'silence') cutConnections()
    report(heard !== true)
    return heard === true
  }

  const askOnce = (): Promise<boolean> => (asking ??= ask().finally(() => (asking = undefined)))
  running.answers = async () => !silent && askOnce()
  void askOnce()
  const beats = setInterval(() => void askOnce(), BEAT_MS).unref()

  return {
    Client,
    stop() {
      clearInterval(beats)
      running.answers = undefined
      // Not awaited: it may be waiting for a frozen server.
      void spare.end()
    },
  }
}

// PostgreSQL as hosts give it. Each case works, or stops with one line that gives the remedy.
import path from 'node:path'

import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'

import { withAdvisoryLock } from '@/platform/database/advisory-lock'
import { connectToServer } from '@/platform/database/server'

import { findInitdb, startCluster } from '../../scripts/test-database.mjs'
import { fixtures } from '../support/archives'
import { PGBOUNCER, requireTls, startPgBouncer } from '../support/database-servers'
import { freePort, launch } from '../support/server'
import { newStorage, runSql } from '../support/storage'

const initdb = findInitdb()
const port = await freePort()
const cluster = initdb && startCluster(initdb, { port })
afterAll(() => cluster?.stop())

/** The `shop` command, on this database and a new data folder. */
async function commandOn(DATABASE_URL) {
  const { env, discard } = await newStorage({ embedded: true })
  onTestFinished(discard)
  const run = async (...args) => {
    const command = launch('shop', args, { ...env, DATABASE_URL })
    return { code: await command.exited, output: command.output }
  }
  return { run, folder: env.DATA_DIR }
}

async function connected(url) {
  const { pool, stop } = await connectToServer(url)
  onTestFinished(() => pool.end().then(stop))
  return pool
}

async function through(mode, database = 'postgres') {
  const bouncer = await startPgBouncer(cluster, mode)
  onTestFinished(bouncer.stop)
  return bouncer.urlOf(database)
}

describe.skipIf(!cluster || !PGBOUNCER)('behind PgBouncer', () => {
  test('a shop is migrated, restored and backed up in transaction mode, and leaves nothing in its sessions', async () => {
    await runSql(cluster.url, 'create database pooled')
    const url = await through('transaction', 'pooled')
    const { run, folder } = await commandOn(url)
    expect(await run('restore', fixtures()[0].file)).toEqual({
      code: 0,
      output: expect.stringContaining('15 valoraciones'),
    })
    expect(await run('backup', path.join(folder, 'copia.zip'))).toMatchObject({ code: 0 })

    const leftovers = `select current_setting('statement_timeout') as timeout,
      (select count(*)::int from pg_locks where locktype = 'advisory') as locks,
      (select count(*)::int from pg_cursors where is_holdable) as cursors`
    expect(await runSql(url, leftovers)).toEqual([{ timeout: '0', locks: 0, cursors: 0 }])
  })

  test('a lock keeps another process out, and is let go', async () => {
    const pool = await connected(await through('transaction'))
    const isFree = async () =>
      (await pool.query("select pg_try_advisory_xact_lock(hashtextextended('alone jobs', 0)) as free"))
        .rows[0].free
    vi.stubEnv('DATABASE_URL', cluster.url)
    onTestFinished(() => vi.unstubAllEnvs())
    expect(await withAdvisoryLock({ db: { pool } }, 'jobs', isFree)).toBe(false)
    expect(await isFree()).toBe(true)
  })

  test('statement mode, which has no transactions, is refused with the remedy', async () => {
    await expect(connectToServer(await through('statement'))).rejects.toThrow(/pool_mode = transaction/)
  })
})

describe.skipIf(!cluster)('on a server', () => {
  test('a statement outside a transaction has a time limit', async () => {
    const { rows } = await (await connected(cluster.url)).query('show statement_timeout')
    expect(rows).toEqual([{ statement_timeout: '30s' }])
  })

  test('a role that may not create tables is told the grant that it needs, in one line', async () => {
    await runSql(cluster.url, 'create role "mi-tienda" login')
    const { run } = await commandOn(cluster.url.replace('//postgres@', '//mi-tienda@'))
    const { code, output } = await run('check')
    expect(code).toBe(1)
    expect(output).toMatch(/^Al usuario .* GRANT USAGE, CREATE ON SCHEMA public TO "mi-tienda";\n$/)
  })

  test('a self-signed certificate does for sslmode=require, and each other mode works or says what would', async () => {
    const url = `postgres://postgres@localhost:${port}/postgres`
    await expect(connectToServer(`${url}?sslmode=require`)).rejects.toThrow(/quita sslmode/)
    const certificate = await requireTls(cluster)
    await expect(connectToServer(url)).rejects.toThrow(/añade sslmode=require/)
    await expect(connectToServer(`${url}?sslmode=verify-full`)).rejects.toThrow(/sslrootcert=ARCHIVO/)

    for (const query of ['sslmode=require', `sslmode=verify-full&sslrootcert=${certificate}`]) {
      const pool = await connected(`${url}?${query}`)
      const { rows } = await pool.query('select ssl from pg_stat_ssl where pid = pg_backend_pid()')
      expect(rows).toEqual([{ ssl: true }])
    }
  })
})

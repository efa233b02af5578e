// What a host puts between the shop and PostgreSQL, and what it does to it.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'

import pg from 'pg'

import { findProgram } from '../../scripts/find-program.mjs'
import { freePort } from './server'
import { runSql } from './storage'

export const PGBOUNCER = findProgram(['pgbouncer'], ['/usr/sbin'])

/** In front of a cluster, with its default settings but for the mode. `urlOf` gives a database's address through it. */
export async function startPgBouncer({ url, folder, user }, mode) {
  const port = await freePort()
  const [settings, users] = ['ini', 'users'].map((kind) => path.join(folder, `${mode}.${kind}`))
  writeFileSync(users, '"postgres" ""\n')
  writeFileSync(
    settings,
    `[databases]\n* = host=${folder} port=${new URL(url).port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n` +
      `listen_port = ${port}\nunix_socket_dir =\nauth_type = trust\nauth_file = ${users}\npool_mode = ${mode}\n`,
  )
  const child = spawn(PGBOUNCER, [settings], { ...user, stdio: ['ignore', 'ignore', 'pipe'] })
  let log = ''
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve())
    child.once('exit', () => reject(new Error(log)))
  })
  return {
    urlOf: (database) => `postgres://postgres@127.0.0.1:${port}/${database}`,
    stop: () => child.kill() && once(child, 'exit'),
  }
}

/** Restarts a cluster with a self-signed certificate, and gives its file. From then on its port takes only TLS. */
export async function requireTls(cluster) {
  const data = path.join(cluster.folder, 'data')
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost'
  const files = '-keyout server.key -out server.crt'
  execFileSync('openssl', `${request} ${files}`.split(' '), { ...cluster.user, cwd: data, stdio: 'pipe' })
  writeFileSync(path.join(data, 'pg_hba.conf'), 'local all all trust\nhostssl all all 127.0.0.1/32 trust\n')
  await runSql(cluster.url, 'alter system set ssl = on')
  cluster.stop('fast')
  cluster.start()
  return path.join(data, 'server.crt')
}

/** Suspends every process of a cluster, so that it neither answers nor refuses. It gives what wakes them. */
export async function freeze({ url, folder }) {
  const postmaster = parseInt(readFileSync(path.join(folder, 'data/postmaster.pid'), 'utf8'))
  const client = await new pg.Client(url).connect()
  // First, so that it starts no process after the list is read.
  process.kill(postmaster, 'SIGSTOP')
  const { rows } = await client.query('select pid from pg_stat_activity where pid <> pg_backend_pid()')
  await client.end()
  // None can be gone meanwhile: only the postmaster buries them.
  const pids = rows.map(({ pid }) => pid)
  for (const pid of pids) process.kill(pid, 'SIGSTOP')
  return () => {
    for (const pid of [...pids, postmaster]) process.kill(pid, 'SIGCONT')
  }
}

import { execFileSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

import { findProgram } from './find-program.mjs'

/** Debian keeps the server's programs off PATH, in a folder for each version. */
function debianFolders() {
  const base = '/usr/lib/postgresql'
  const versions = existsSync(base) ? readdirSync(base).sort((a, b) => Number(b) - Number(a)) : []
  return versions.map((version) => path.join(base, version, 'bin'))
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {}
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  return { uid: id('-u'), gid: id('-g') }
}

/**
 * A PostgreSQL server that lives as long as this process.
 * @param {string} initdb
 * @param {{ durable?: boolean, port?: number }} [settings] A durable one waits for the disk at each commit, as a real
 * shop's does. With a port it also listens on 127.0.0.1.
 */
export function startCluster(initdb, { durable = false, port } = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'berriro-pg-'))
  const user = owner()
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid)

  const data = path.join(folder, 'data')
  const call = (program, args) =>
    execFileSync(path.join(path.dirname(realpathSync(initdb)), program), ['-D', data, ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    })
  call('initdb', ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'])
  // Without a port, it is reachable only through a socket in its private folder.
  const options = `-k ${folder} -p ${port ?? 5432} -c listen_addresses='${port ? '127.0.0.1' : ''}' -c fsync=${durable ? 'on' : 'off'}`
  const start = () => call('pg_ctl', ['-w', '-l', path.join(folder, 'log'), '-o', options, 'start'])
  const stop = (mode = 'immediate') => call('pg_ctl', ['-w', '-m', mode, 'stop'])
  start()
  process.once('exit', () => {
    if (existsSync(path.join(data, 'postmaster.pid'))) stop()
    rmSync(folder, { recursive: true, force: true })
  })
  const url = `postgres://postgres@localhost:${port ?? 5432}/postgres?host=${encodeURIComponent(folder)}`
  return { url, folder, user, start, stop }
}

/** @returns {string | undefined} */
export function findInitdb() {
  return findProgram(['initdb'], debianFolders())
}

/**
 * A PostgreSQL server on which tests may create databases, or undefined to use the embedded one.
 * @param {{ durable?: boolean }} [settings]
 * @returns {string | undefined}
 */
export function testDatabase(settings) {
  const given = process.env.TEST_DATABASE_URL
  if (given) return given === 'embedded' ? undefined : given
  const initdb = findInitdb()
  return initdb && startCluster(initdb, settings).url
}

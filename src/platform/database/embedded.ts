import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

import type { PGlite } from '@electric-sql/pglite'
import type { PoolConfig } from 'pg'

import { dataPath } from '../settings/environment'
import { lockFolder } from './folder-lock'

export interface EmbeddedDatabase {
  poolConfig: PoolConfig
  stop: () => Promise<void>
}

async function openFolder(folder: string): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite')
  if (!existsSync(folder)) {
    // Made beside its place and moved in whole, so that an interrupted first start leaves no half database.
    const draft = `${folder}.new`
    rmSync(draft, { recursive: true, force: true })
    await (await PGlite.create(draft)).close()
    renameSync(draft, folder)
  }
  return PGlite.create(folder)
}

/** Runs PGlite on the data folder, behind a Unix socket in a folder that only this user can enter. */
export async function startEmbeddedDatabase(): Promise<EmbeddedDatabase> {
  const socketDir = mkdtempSync(path.join(tmpdir(), 'berriro-'))
  process.once('exit', () => {
    rmSync(socketDir, { recursive: true, force: true })
  })
  const unlock = await lockFolder(dataPath('lock'), socketDir)

  const db = await openFolder(dataPath('database'))
  const { PGLiteSocketServer } = await import('@electric-sql/pglite-socket')
  // Room for a new connection to arrive while the pool is still closing a broken one.
  const server = new PGLiteSocketServer({
    db,
    path: path.join(socketDir, '.s.PGSQL.5432'),
    maxConnections: 4,
  })
  await server.start()

  return {
    // PGlite is a single session, and pglite-socket mixes up the answers of simultaneous connections.
    poolConfig: { host: socketDir, port: 5432, user: 'postgres', database: 'postgres', ssl: false, max: 1 },
    stop: async () => {
      await server.stop()
      await db.close()
      unlock()
    },
  }
}

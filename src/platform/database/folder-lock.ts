import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import path from 'node:path'

import { Refusal } from '@/domain/refusal'

async function answers(socketPath: string): Promise<boolean> {
  const socket = connect(socketPath)
  try {
    await once(socket, 'connect')
    return true
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    return code !== 'ECONNREFUSED' && code !== 'ENOENT'
  } finally {
    socket.destroy()
  }
}

/**
 * Two processes on one PGlite folder silently lose data. Each process listens on a socket of its own
 * in `folder`, then gives up if any other answers. The system closes a socket when its process dies,
 * even by kill -9, so no lock is ever stale.
 *
 * A socket's path holds about 100 bytes, so `folder` is reached through a link in `shortDir`.
 */
export async function lockFolder(folder: string, shortDir: string): Promise<() => void> {
  mkdirSync(folder, { recursive: true })
  const link = path.join(shortDir, 'lock')
  symlinkSync(folder, link)

  const mine = randomBytes(6).toString('hex')
  const server = createServer((socket) => socket.destroy()).unref()
  await once(server.listen(path.join(link, mine)), 'listening')
  const release = (): void => {
    server.close()
    rmSync(path.join(folder, mine), { force: true })
  }

  for (const other of readdirSync(folder).filter((name) => name !== mine)) {
    if (await answers(path.join(link, other))) {
      release()
      throw new Refusal(
        'shop_running',
        `La tienda ya está en marcha con los datos de ${path.dirname(folder)}. Párala antes: la base de datos integrada solo admite un proceso.`,
      )
    }
    rmSync(path.join(folder, other), { force: true })
  }
  return release
}

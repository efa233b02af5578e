import { once } from 'node:events'
import type { Server } from 'node:http'

import { Refusal } from '@/domain/refusal'

import type { Environment } from '../settings/environment'

/** Longer than proxies keep an idle connection, so that none sends a request down one that we are closing. */
const KEEP_ALIVE_MS = 130_000

export async function listen(server: Server, { host, port }: Environment): Promise<void> {
  server.keepAliveTimeout = KEEP_ALIVE_MS
  try {
    await once(server.listen(port, host), 'listening')
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException
    throw new Refusal(
      'bad_setting',
      code === 'EADDRINUSE'
        ? `El puerto ${String(port)} está ocupado: puede que la tienda ya esté en marcha. Párala o elige otro con PORT.`
        : `No se puede escuchar en ${host}:${String(port)} (${code}). Revisa los ajustes HOST y PORT.`,
    )
  }
}

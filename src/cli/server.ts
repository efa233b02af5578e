// The shop's HTTP server: our checks and headers in front of Next, which opens the shop in `start-shop.ts`.
import './enter'

import { createServer } from 'node:http'

import { connection } from '@/platform/database/connection'
import { serveUntilDrained } from '@/platform/http/drain'
import { frontDoor } from '@/platform/http/front-door'
import { listen } from '@/platform/http/listen'
import { startNext } from '@/platform/internals/next-app'
import { log, logTheConsole } from '@/platform/log/logger'
import { finishBackgroundWork } from '@/platform/runtime/shutdown'
import { environment } from '@/platform/settings/environment'

import { fail } from './fail'

/** Less than the 30 seconds that docker-compose.yml waits before it kills. */
const GRACE_MS = 25_000

function stopOnSignal(finish: () => Promise<void>): void {
  let stopping = false
  const stop = (): void => {
    // Ctrl+C reaches this process twice: from the terminal, and passed on by `npm start`.
    if (stopping) return
    stopping = true
    setTimeout(() => {
      log('error', 'Stopped with work still under way')
      process.exit(1)
    }, GRACE_MS)
    finish().then(() => process.exit(0), fail)
  }
  // `disconnect` is the end of the process that started this one, which may have had no time to pass a signal on.
  for (const event of ['SIGTERM', 'SIGINT', 'SIGHUP', 'disconnect']) process.on(event, stop)
}

try {
  const dev = process.argv.includes('--dev')
  if (!dev) logTheConsole()
  const settings = environment()
  const server = createServer()
  await listen(server, settings)

  const app = startNext(server, settings, dev)
  const drain = serveUntilDrained(server, frontDoor(settings, app))
  stopOnSignal(async () => {
    await Promise.all([drain(), app.ready])
    await finishBackgroundWork()
    await (await connection()).close()
  })
  await app.ready
} catch (error) {
  fail(error)
}

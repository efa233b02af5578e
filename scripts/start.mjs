import { once } from 'node:events'
import { createServer } from 'node:net'
import path from 'node:path'

import { build, install } from './prepare.mjs'
import { NEXT, run, stop } from './run.mjs'
import { loadSettingsFile } from './settings-file.mjs'

/**
 * @param {string} port
 * @param {string} host
 */
async function requireFreePort(port, host) {
  if (!/^[1-9]\d{0,4}$/.test(port) || Number(port) > 65_535) {
    stop('El ajuste PORT no es válido: debe ser un número de puerto, como 3000.')
  }
  const probe = createServer()
  try {
    await once(probe.listen(Number(port), host), 'listening')
    await once(probe.close(), 'close')
  } catch (error) {
    stop(
      error.code === 'EADDRINUSE'
        ? `El puerto ${port} está ocupado: puede que la tienda ya esté en marcha. Párala o elige otro con PORT.`
        : `No se puede escuchar en ${host}:${port} (${error.code}). Revisa los ajustes HOST y PORT.`,
    )
  }
}

/** The demo never touches a real shop's database, mail server or admin. Empty settings count as unset. */
function demoSettings() {
  const DATA_DIR = path.join(process.env.DATA_DIR || 'data', 'demo')
  return { BERRIRO_DEMO: '1', DATA_DIR, DATABASE_URL: '', SMTP_URL: '', ADMIN_EMAIL: '', ADMIN_PASSWORD: '' }
}

const dev = process.argv.includes('--dev')
const demo = process.argv.includes('--demo')

await install()
loadSettingsFile()
const port = process.env.PORT || '3000'
const host = process.env.HOST || '127.0.0.1'
await requireFreePort(port, host)
if (!dev) await build()

process.exitCode = await run(
  process.execPath,
  [NEXT, dev ? 'dev' : 'start', '--port', port, '--hostname', host],
  {
    env: { PORT: port, NODE_ENV: dev ? 'development' : 'production', ...(demo && demoSettings()) },
  },
)

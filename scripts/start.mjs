import path from 'node:path'

import { build, install } from './prepare.mjs'
import { NEXT, run } from './run.mjs'
import { loadSettingsFile } from './settings-file.mjs'

/** The demo never touches a real shop's database, mail server or admin. Empty settings count as unset. */
function demoSettings() {
  const DATA_DIR = path.join(process.env.DATA_DIR || 'data', 'demo')
  return { BERRIRO_DEMO: '1', DATA_DIR, DATABASE_URL: '', SMTP_URL: '', ADMIN_EMAIL: '', ADMIN_PASSWORD: '' }
}

const dev = process.argv.includes('--dev')
const demo = process.argv.includes('--demo')

await install()
loadSettingsFile()
const env = demo ? demoSettings() : {}

if (dev) {
  const { PORT, HOST } = process.env
  const address = ['--port', PORT || '3000', '--hostname', HOST || '127.0.0.1']
  process.exitCode = await run(process.execPath, [NEXT, 'dev', ...address], {
    env: { ...env, NODE_ENV: 'development' },
  })
} else {
  await build()
  process.exitCode = await run(process.execPath, ['dist/server.js'], { env })
}

import path from 'node:path'

import { build, bundle, install } from './prepare.mjs'
import { run } from './run.mjs'
import { serve } from './serve.mjs'
import { loadSettingsFile } from './settings-file.mjs'

/** The demo never touches a real shop's database, bucket, mail server or admin. Empty settings count as unset. */
function demoSettings() {
  const DATA_DIR = path.join(process.env.DATA_DIR || 'data', 'demo')
  const bucket = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY']
  const unset = ['DATABASE_URL', 'SMTP_URL', 'ADMIN_EMAIL', 'ADMIN_PASSWORD', ...bucket]
  return { BERRIRO_DEMO: '1', DATA_DIR, ...Object.fromEntries(unset.map((name) => [name, ''])) }
}

const dev = process.argv.includes('--dev')
const demo = process.argv.includes('--demo')

await install()
loadSettingsFile()
const env = demo ? demoSettings() : {}

await (dev ? bundle() : build())
process.exitCode = await (dev
  ? run(process.execPath, ['dist/server.js', '--dev'], { env: { ...env, NODE_ENV: 'development' } })
  : serve({ env }))

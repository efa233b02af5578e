// The first import of both programs in `dist/`, which run alike in a checkout and in a release.
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

// What the environment already has wins.
if (existsSync('.env')) process.loadEnvFile('.env')

Object.assign(process.env, {
  NODE_ENV: 'production',
  BERRIRO_HOME: fileURLToPath(new URL('..', import.meta.url)),
})

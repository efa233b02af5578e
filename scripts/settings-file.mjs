import { existsSync } from 'node:fs'
import path from 'node:path'

import { root } from './run.mjs'

/** Reads `.env`, if there is one. What the environment already has wins. */
export function loadSettingsFile() {
  const file = path.join(root, '.env')
  if (existsSync(file)) process.loadEnvFile(file)
}

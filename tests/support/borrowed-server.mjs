// Preloaded into a server whose database is replaced under it, and into its launcher.
import crypto from 'node:crypto'
import { callbackify, promisify } from 'node:util'

import { forgetPages } from '../../src/platform/page-cache/store.mjs'

process.on('SIGUSR2', () => {
  forgetPages()
  // Nor may they serve as last good copies.
  globalThis[Symbol.for('berriro.pages')].pages.clear()
  if (process.argv[1].endsWith('dist/server.js')) console.log('Pages forgotten')
})

// A password's hash takes half a second on purpose, and each file signs the same people in again.
const hash = promisify(crypto.pbkdf2)
const hashes = {}
crypto.pbkdf2 = callbackify((...given) => (hashes[JSON.stringify(given)] ??= hash(...given)))

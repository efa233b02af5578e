// Preloaded into the shops that are copied from a template, whose data is replaced under them between files.
import crypto from 'node:crypto'
import { readFileSync } from 'node:fs'
import path from 'node:path'

import { forgetPages } from '../../src/platform/page-cache/store.mjs'

process.on('SIGUSR2', () => {
  // The shop reads these at each use.
  Object.assign(process.env, JSON.parse(readFileSync(path.join(process.env.DATA_DIR, 'mail.json'), 'utf8')))
  forgetPages()
  // Nor may they serve as last good copies.
  globalThis[Symbol.for('berriro.pages')].pages.clear()
  if (process.argv[1].endsWith('dist/server.js')) console.log('Ready for the next file')
})

// A password's hash takes half a second on purpose. Here it takes one round; shops that start from nothing do them all.
const { pbkdf2 } = crypto
crypto.pbkdf2 = (password, salt, _, ...rest) => pbkdf2(password, salt, 1, ...rest)

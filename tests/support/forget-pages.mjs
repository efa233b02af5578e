// Preloaded into a shop whose database is replaced under it. The signal reaches its launcher too, which has no pages.
import { forgetPages } from '../../src/platform/page-cache/store.mjs'

process.on('SIGUSR2', () => {
  forgetPages()
  // Nor may they serve as last good copies.
  globalThis[Symbol.for('berriro.pages')].pages.clear()
  if (process.argv[1].endsWith('dist/server.js')) console.log('Pages forgotten')
})

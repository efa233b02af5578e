import path from 'node:path'
import { getHeapStatistics } from 'node:v8'

import { root, run } from './run.mjs'

/**
 * Allowed 2 GB or more, as on any machine with memory to spare, V8 lets garbage reach four times the live heap before it
 * collects. Node takes a limit only as it starts, which is why the server is a process of its own.
 */
const HEAP_MB = Math.min(1024, Math.floor(getHeapStatistics().heap_size_limit / 2 ** 20))

/** Left to itself, glibc soon keeps the memory of freed uploads instead of giving it back: 280 MB after a burst. */
const ALLOCATOR = { MALLOC_MMAP_THRESHOLD_: process.env.MALLOC_MMAP_THRESHOLD_ ?? String(2 ** 20) }

/**
 * Runs the built server, for `npm start` and for a release, and gives its exit code.
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} options
 */
export function serve({ cwd = root, env }) {
  // Of two values for one option Node takes the later, so the operator's own win.
  const NODE_OPTIONS = `--max-old-space-size=${HEAP_MB} ${process.env.NODE_OPTIONS ?? ''}`
  return run(process.execPath, [...process.execArgv, path.join(root, 'dist/server.js')], {
    cwd,
    env: { ...env, ...ALLOCATOR, NODE_ENV: 'production', NODE_OPTIONS },
    // The channel tells the server when this process has been killed.
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  })
}

import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

import { expect, onTestFinished, test } from 'vitest'

/** Serves a program that prints its heap limit and fails, from a folder laid out as a release is. */
function serveWith(NODE_OPTIONS) {
  const folder = mkdtempSync(path.join(tmpdir(), 'berriro-serve-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const file of ['scripts/serve.mjs', 'scripts/run.mjs']) cpSync(file, path.join(folder, file))
  mkdirSync(path.join(folder, 'dist'))
  const server = `console.log(require('node:v8').getHeapStatistics().heap_size_limit / 2 ** 20); process.exit(3)`
  writeFileSync(path.join(folder, 'dist/server.js'), server)
  const start = path.join(folder, 'start.mjs')
  writeFileSync(start, `import { serve } from './scripts/serve.mjs'; process.exitCode = await serve({})`)

  const { status, stdout } = spawnSync(process.execPath, [start], { env: { NODE_OPTIONS }, encoding: 'utf8' })
  return { status, heapMb: Number(stdout) }
}

test("the server's heap is limited to under 2 GB, and its exit code is passed on", () => {
  const { status, heapMb } = serveWith('')
  expect(status).toBe(3)
  expect(heapMb).toBeLessThan(2048)
})

test("the operator's own limit wins", () => {
  expect(serveWith('--max-old-space-size=3000').heapMb).toBeGreaterThanOrEqual(3000)
})

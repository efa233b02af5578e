import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

import { expect, onTestFinished, test } from 'vitest'

test("with our .npmrc, npm shows its errors and keeps its banner out of a script's output", () => {
  const cwd = mkdtempSync(path.join(tmpdir(), 'berriro-test-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  copyFileSync('.npmrc', path.join(cwd, '.npmrc'))
  writeFileSync(path.join(cwd, 'package.json'), JSON.stringify({ scripts: { shop: 'echo' } }))
  // Without what the npm that runs the tests passes down, as in a person's terminal.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')))
  const type = (command) => spawnSync(command, { shell: true, cwd, env, encoding: 'utf8' })

  type('npm run shop -- export codes > codigos.csv')
  expect(readFileSync(path.join(cwd, 'codigos.csv'), 'utf8')).toBe('export codes\n')
  expect(type('npm run shpo').stderr).toContain('Missing script')
})

// `npm test [-- unit|integration|e2e [the runner's own arguments]]`
import { build, install } from './prepare.mjs'
import { run, stop } from './run.mjs'
import { testBrowser } from './test-browser.mjs'
import { testDatabase } from './test-database.mjs'

const SUITES = ['unit', 'integration', 'e2e']
const [only, ...args] = process.argv.slice(2)
if (only && !SUITES.includes(only)) stop(`Usage: npm test [-- ${SUITES.join('|')} [arguments]]`)

await install()
const server = only === 'unit' ? undefined : testDatabase()
const env = { TEST_DATABASE_URL: server ?? '' }
const failures = []

if (only !== 'e2e') {
  const project = only ? ['--project', only] : []
  failures.push(
    await run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...project, ...args], { env }),
  )
}
if (!only || only === 'e2e') {
  const CHROMIUM_PATH = await testBrowser()
  await build()
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...args]
  failures.push(await run(process.execPath, playwright, { env: { ...env, CHROMIUM_PATH } }))
}

if (!server && only !== 'unit') {
  console.warn('\nNo PostgreSQL server: these ran on the embedded database, so the race tests were skipped.')
}
process.exitCode = failures.some(Boolean) ? 1 : 0

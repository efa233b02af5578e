// `npm test [-- unit|integration|e2e|faults [the runner's own arguments]]`
import { findGarage } from './find-program.mjs'
import { bundle, install } from './prepare.mjs'
import { run, stop } from './run.mjs'
import { testBrowser } from './test-browser.mjs'
import { testDatabase } from './test-database.mjs'

const SUITES = ['unit', 'integration', 'e2e', 'faults']
const [only, ...args] = process.argv.slice(2)
if (only && !SUITES.includes(only)) stop(`Usage: npm test [-- ${SUITES.join('|')} [arguments]]`)

await install()
const server = only === 'unit' ? undefined : testDatabase()
const env = { TEST_DATABASE_URL: server ?? '' }
const failures = []

const inBrowser = only === 'e2e' || only === 'faults'
const CHROMIUM_PATH = (!only || inBrowser) && (await testBrowser())
if (only !== 'unit') await bundle()
// Under way while the tests that do not need it run.
const building = CHROMIUM_PATH && run(process.execPath, ['scripts/build.mjs'])

if (!inBrowser) {
  const project = only ? ['--project', only] : []
  failures.push(
    await run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...project, ...args], { env }),
  )
}
if (building) {
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', `--project=${only ?? 'e2e'}`, ...args]
  failures.push(
    (await building) || (await run(process.execPath, playwright, { env: { ...env, CHROMIUM_PATH } })),
  )
}

if (!server && only !== 'unit') {
  console.warn('\nNo PostgreSQL server: these ran on the embedded database, so the race tests were skipped.')
}
if (only === 'faults' && !(findGarage() && server)) {
  console.warn(
    "\nThe bucket's tests were skipped: they need PostgreSQL, and `garage` on PATH or in TEST_GARAGE.",
  )
}
process.exitCode = failures.some(Boolean) ? 1 : 0

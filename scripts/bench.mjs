// `npm run bench [-- --beside DIR PART...]`
import { build, install } from './prepare.mjs'
import { run, stop } from './run.mjs'
import { testBrowser } from './test-browser.mjs'
import { testDatabase } from './test-database.mjs'

await install()
const TEST_DATABASE_URL =
  testDatabase({ durable: true }) ??
  stop("The benchmark needs a PostgreSQL server: install PostgreSQL's programs or set TEST_DATABASE_URL.")
const CHROMIUM_PATH = await testBrowser()
await build()
process.exitCode = await run(
  process.execPath,
  ['--import', 'tsx', 'tests/bench/run.ts', ...process.argv.slice(2)],
  { env: { TEST_DATABASE_URL, CHROMIUM_PATH } },
)

import { existsSync } from 'node:fs'
import { cpus, totalmem } from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'

import { runSql } from '../support/storage'
import { bulk } from './bulk'
import { crowd } from './crowd'
import { lines } from './lines'
import { pages } from './pages'
import { phone } from './phone'
import { missed, report } from './report'
import { scans } from './scans'
import { screens } from './screens'
import { search } from './search'
import { seededShop } from './shops'
import { stalls } from './stalls'
import { today } from './today'

// Last are those that change the shop: `phone` its photos, and `stalls` its size.
const PARTS = { screens, today, lines, scans, pages, search, bulk, crowd, phone, stalls }

const { positionals: asked, values } = parseArgs({
  allowPositionals: true,
  strict: false,
  options: { beside: { type: 'string' } },
})
const { beside, ...unknown } = values
if (asked.some((name) => !PARTS[name]) || beside === true || Object.keys(unknown).length > 0) {
  console.error(`Usage: npm run bench [-- --beside DIR ${Object.keys(PARTS).join(' ')}]`)
  process.exit(2)
}
const checkout = beside && path.resolve(process.env.INIT_CWD ?? '.', beside)
if (checkout && !existsSync(path.join(checkout, 'scripts/start.mjs'))) {
  console.error(`--beside takes a checkout of Berriro, and ${checkout} is not one.`)
  process.exit(2)
}

const [{ server_version: postgres }] = await runSql(process.env.TEST_DATABASE_URL, 'show server_version')
const memory = Math.round(totalmem() / 2 ** 30)
console.log(
  `${cpus().length} × ${cpus()[0].model}, ${memory} GB, Node ${process.version}, PostgreSQL ${postgres}`,
)

// The last release seeds its own shops, which have its schema.
const last = checkout && { small: await seededShop(1, checkout), large: await seededShop(10, checkout) }
const small = await seededShop(1)
const large = await seededShop(10)
try {
  report(
    'Seeding',
    ['Scale 1', 'Scale 10', 'Target'],
    [
      [
        '`shop seed --scale`',
        `${small.seconds.toFixed(1)} s`,
        `${large.seconds.toFixed(1)} s`,
        'under 120 s',
        large.seconds < 120,
      ],
    ],
  )
  for (const [name, part] of Object.entries(PARTS)) {
    if (asked.length === 0 || asked.includes(name)) await part({ small, large, last })
  }
} finally {
  for (const shop of [small, large, ...Object.values(last ?? {})]) await shop.discard()
}
console.log(missed.length > 0 ? `\nTargets missed: ${missed.join('; ')}` : '\nEvery target holds.')
process.exit(missed.length > 0 ? 1 : 0)

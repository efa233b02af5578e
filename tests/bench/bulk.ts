import { execFile } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'

import { ms, report, times } from './report'
import { emptyShop } from './shops'

/** Without the seconds that starting takes, which would make any ratio look good. */
async function timeCommand({ env }, rounds, ...args) {
  const program = [
    '--conditions=production',
    '--import',
    'tsx',
    'tests/bench/time-command.ts',
    rounds,
    ...args,
  ]
  const { stdout } = await promisify(execFile)(process.execPath, program, { env: { ...process.env, ...env } })
  return Number(stdout.trim().split('\n').at(-1))
}

async function jobs(shop) {
  const file = (name) => path.join(shop.env.DATA_DIR, name)
  const fresh = await emptyShop()
  try {
    const taken = {
      'Export clients, CSV': await timeCommand(shop, 5, 'export', 'clients', file('c{round}.csv')),
      'Export valuations, CSV': await timeCommand(shop, 5, 'export', 'valuations', file('v{round}.csv')),
      'Export valuations, XLSX': await timeCommand(shop, 5, 'export', 'valuations', file('v{round}.xlsx')),
      'Import clients, CSV': await timeCommand(fresh, 1, 'import', 'clients', file('c0.csv')),
      'Import valuations, XLSX': await timeCommand(fresh, 1, 'import', 'valuations', file('v0.xlsx')),
      Backup: await timeCommand(shop, 3, 'backup', file('b{round}.zip')),
    }
    const total = 'select count(*) from valuations'
    const [[exported], [imported]] = [await shop.rows(total), await fresh.rows(total)]
    if (exported.count !== imported.count) throw new Error('The import did not bring every valuation')
    return taken
  } finally {
    await fresh.discard()
  }
}

export async function bulk({ small, large }) {
  const [one, ten] = [await jobs(small), await jobs(large)]
  report(
    'In bulk',
    ['Scale 1', 'Scale 10', 'At most 12 ×'],
    Object.keys(one).map((job) => [
      job,
      ms(one[job]),
      ms(ten[job]),
      times(ten[job] / one[job]),
      ten[job] <= 12 * one[job],
    ]),
  )
}

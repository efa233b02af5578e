import { fork } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'

import { byTurns, ms, report, timed, times } from './report'
import { emptyShop } from './shops'

/** A process that stays open on a shop: the seconds that starting takes would make any ratio look good. */
async function commandsOn({ env }) {
  const child = fork('tests/bench/command-runner.ts', {
    execArgv: ['--conditions=production', '--import', 'tsx'],
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  })
  let log = ''
  child.stderr.on('data', (text) => (log += text))
  const exit = once(child, 'exit')
  const answer = () => Promise.race([once(child, 'message'), exit.then(() => Promise.reject(new Error(log)))])
  await answer()
  return {
    run: (...args) => child.send(args) && answer(),
    close: () => (child.disconnect(), exit),
  }
}

/** Each round writes a new file, of which the last is kept for the imports. */
async function writing(shops) {
  const runners = await Promise.all(shops.map(commandsOn))
  const files = shops.map(() => ({}))
  let written = 0
  const measure = (rounds, name, ...args) =>
    byTurns(
      shops.map(({ env }, nth) => () => {
        files[nth][name] = path.join(env.DATA_DIR, `${(written += 1)}-${name}`)
        return runners[nth].run(...args, files[nth][name])
      }),
      { rounds, warmUp: 1 },
    )
  const taken = {
    'Export clients, CSV': await measure(9, 'clients.csv', 'export', 'clients'),
    'Export valuations, CSV': await measure(9, 'valuations.csv', 'export', 'valuations'),
    'Export valuations, XLSX': await measure(9, 'valuations.xlsx', 'export', 'valuations'),
    Backup: await measure(3, 'backup.zip', 'backup'),
  }
  await Promise.all(runners.map((runner) => runner.close()))
  return { taken, files }
}

async function importing(shop, files) {
  const fresh = await emptyShop()
  try {
    const { run, close } = await commandsOn(fresh)
    const clients = await timed(() => run('import', 'clients', files['clients.csv']))
    const valuations = await timed(() => run('import', 'valuations', files['valuations.xlsx']))
    await close()
    const total = 'select count(*) from valuations'
    const [[exported], [imported]] = [await shop.rows(total), await fresh.rows(total)]
    if (exported.count !== imported.count) throw new Error('The import did not bring every valuation')
    return { clients, valuations }
  } finally {
    await fresh.discard()
  }
}

export async function bulk({ small, large }) {
  const { taken, files } = await writing([small, large])
  const imports = [await importing(small, files[0]), await importing(large, files[1])]
  taken['Import clients, CSV'] = imports.map(({ clients }) => clients)
  taken['Import valuations, XLSX'] = imports.map(({ valuations }) => valuations)
  report(
    'In bulk',
    ['Scale 1', 'Scale 10', 'At most 12 ×'],
    Object.entries(taken).map(([job, [one, ten]]) => [
      job,
      ms(one),
      ms(ten),
      times(ten / one),
      ten <= 12 * one,
    ]),
  )
}

// `time-command.ts ROUNDS COMMAND...`: prints how long a `shop` command works, in ms, once the shop is open.
import { closeShop, openShop } from '@/platform/runtime/open-shop'

import { median, timed } from './report'

const [rounds, name, ...args] = process.argv.slice(2)
const [command] = Object.values(await import(`../../src/cli/commands/${name}.ts`))
const req = await openShop((await import('@payload-config')).default)
const taken = []
while (taken.length < Number(rounds)) {
  const numbered = args.map((arg) => arg.replace('{round}', taken.length))
  taken.push(await timed(async () => (await command.parse(numbered))(req)))
}
await closeShop()
console.log(median(taken))

import './enter'

import { isRefusal, Refusal } from '@/domain/refusal'
import { closeShop, openShop } from '@/platform/runtime/open-shop'

import type { Command } from './command'
import { admin } from './commands/admin'
import { backup } from './commands/backup'
import { backups } from './commands/backups'
import { check } from './commands/check'
import { exportCommand } from './commands/export'
import { importCommand } from './commands/import'
import { move } from './commands/move'
import { restore } from './commands/restore'
import { seed } from './commands/seed'
import { translations } from './commands/translations'
import { fail } from './fail'

const COMMANDS = new Map<string, Command>(
  Object.entries({
    admin,
    import: importCommand,
    export: exportCommand,
    backup,
    backups,
    restore,
    move,
    check,
    seed,
    translations,
  }),
)

function help(): string {
  const usages = [...COMMANDS.values()].flatMap(({ usage }) => Object.entries(usage))
  const width = Math.max(...usages.map(([call]) => call.length))
  const lines = usages.map(([call, does]) => `  ${call.padEnd(width)}  ${does}`)
  return [`Uso: ${process.env.npm_lifecycle_event ? 'npm run shop --' : 'shop'} ORDEN`, '', ...lines].join(
    '\n',
  )
}

const [name = '', ...args] = process.argv.slice(2)
const command = COMMANDS.get(name)
try {
  if (['help', '--help', '-h'].includes(name)) {
    console.log(help())
  } else {
    const work = await command?.parse(args)
    if (!work) throw new Refusal('usage', help())
    const req = await openShop((await import('@payload-config')).default, command)
    const said = await work(req).finally(closeShop)
    if (said) console.log(said)
  }
} catch (error) {
  const instead = command?.whileRunning
  if (instead && isRefusal(error) && error.code === 'shop_running') error.message += `\n${instead}`
  fail(error)
}

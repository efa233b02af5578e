// Opens a shop, then runs each `shop` command that its parent sends, and answers when that is done.
import { closeShop, openShop } from '@/platform/runtime/open-shop'

const req = await openShop((await import('@payload-config')).default)
const commands = {}
for (const name of ['export', 'import', 'backup'])
  [commands[name]] = Object.values(await import(`../../src/cli/commands/${name}.ts`))

process.on('message', async ([name, ...args]) => {
  await (
    await commands[name].parse(args)
  )(req)
  process.send('done')
})
process.once('disconnect', closeShop)
process.send('open')

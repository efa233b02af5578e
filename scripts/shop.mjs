import { install } from './prepare.mjs'
import { run } from './run.mjs'
import { loadSettingsFile } from './settings-file.mjs'

await install()
loadSettingsFile()
process.exitCode = await run(
  process.execPath,
  // Without the condition, importing Lexical can stall on Node 20.
  ['--conditions=production', '--import', 'tsx', 'src/cli/shop.ts', ...process.argv.slice(2)],
  {
    env: { NODE_ENV: 'production' },
  },
)

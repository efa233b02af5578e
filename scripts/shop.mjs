import { bundle, install } from './prepare.mjs'
import { run } from './run.mjs'

// npm runs its scripts from the project's folder, wherever the command was typed.
const BERRIRO_TYPED_IN = process.env.npm_lifecycle_event === 'shop' ? process.env.INIT_CWD : process.cwd()

await install()
await bundle()
process.exitCode = await run(process.execPath, ['dist/shop.js', ...process.argv.slice(2)], {
  env: { BERRIRO_TYPED_IN },
})

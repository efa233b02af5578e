import { bundle, install } from './prepare.mjs'
import { run } from './run.mjs'

await install()
await bundle()
process.exitCode = await run(process.execPath, ['dist/shop.js', ...process.argv.slice(2)])

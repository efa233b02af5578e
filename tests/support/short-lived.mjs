// Preloaded into the shops of the browser tests, which stop before V8's optimising compilers could repay their work.
import { setFlagsFromString } from 'node:v8'

setFlagsFromString('--no-opt --no-wasm-dynamic-tiering --no-wasm-tier-up')

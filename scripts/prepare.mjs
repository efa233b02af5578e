// Installs and builds only when something they depend on has changed since the last time.
import { createHash } from 'node:crypto'
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'

import { bundlePrograms } from './bundle.mjs'
import { NEXT, root, run, stop } from './run.mjs'

const BUILD_INPUTS = [
  'package-lock.json',
  'next.config.ts',
  'payload.config.ts',
  'postcss.config.mjs',
  'tsconfig.json',
  'access',
  'collections',
  'hooks',
  'src',
]

/** @param {string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`)
  const add = (name) => {
    const file = path.join(root, name)
    if (!statSync(file).isDirectory()) hash.update(name).update(readFileSync(file))
    else for (const entry of readdirSync(file).sort()) add(path.join(name, entry))
  }
  inputs.forEach(add)
  return hash.digest('hex')
}

/**
 * @param {string} stampName
 * @param {string[]} inputs
 * @param {() => Promise<void>} work
 */
async function whenChanged(stampName, inputs, work) {
  const stamp = path.join(root, stampName)
  const current = fingerprint(inputs)
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return
  await work()
  writeFileSync(stamp, current)
}

function requireNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19)) {
    stop(`Berriro necesita Node 20.19 o posterior, y este es ${process.versions.node}.`)
  }
}

export async function install() {
  requireNode()
  await whenChanged('node_modules/.installed', ['package-lock.json'], async () => {
    console.error('Instalando dependencias (un par de minutos, solo la primera vez)…')
    // Standard output is kept for what `shop` itself has to say.
    const failed = await run('npm', ['ci', '--include=dev'], {
      stdio: ['ignore', 'ignore', 2],
    })
    if (failed) stop('No se han podido instalar las dependencias.')
  })
}

/** The `shop` command needs only this, which takes a second or two. */
export async function bundle() {
  await whenChanged('dist/.built', [...BUILD_INPUTS, 'scripts/bundle.mjs'], bundlePrograms)
}

export async function build() {
  await bundle()
  await whenChanged('.next/.built', BUILD_INPUTS, async () => {
    console.error('Compilando (un par de minutos, solo cuando cambia el código)…')
    const logFile = path.join(root, 'node_modules/.cache/build.log')
    mkdirSync(path.dirname(logFile), { recursive: true })
    const log = openSync(logFile, 'w')
    const failed = await run(process.execPath, [NEXT, 'build'], {
      stdio: ['ignore', log, log],
      env: { NODE_ENV: 'production' },
    })
    closeSync(log)
    if (failed) stop(`${readFileSync(logFile, 'utf8')}\nNo se ha podido compilar.`)
  })
}

// `npm run package`: a release, which runs from any folder with Node alone.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

import { build, install } from './prepare.mjs'
import { root } from './run.mjs'

/** By name, because Next also copies `.env`, and whatever else it guesses that the code might read. */
const FROM_STANDALONE = ['.next', 'node_modules']

/** 28 MB that Payload loads only to write migrations. */
const FOR_DEVELOPERS = ['drizzle-kit', 'esbuild', '@esbuild'].map((name) => `node_modules/${name}`)

const FROM_CHECKOUT = [
  '.next/static',
  'public',
  'dist/server.js',
  'dist/shop.js',
  'scripts/serve.mjs',
  'scripts/run.mjs',
  // Next loads its cache handler as it is.
  'src/platform/internals/cache-handler.mjs',
  'src/platform/page-cache/store.mjs',
  // Workbooks are read by a process of their own.
  'src/platform/spreadsheet/read/workbook-process.mjs',
  'node_modules/hucre',
  // Read while running, where Next's tracing cannot see it.
  'node_modules/dejavu-fonts-ttf/LICENSE',
  'node_modules/dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
  'node_modules/dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
  'README.md',
  'docs',
]

const PROGRAMS = {
  'server.js': `import { serve } from './scripts/serve.mjs'\nprocess.exitCode = await serve({ cwd: process.cwd() })`,
  'shop.js': `import './dist/shop.js'`,
}

/** Next notes in this where it was built. Nothing reads that. */
const BUILD_CONFIG = '.next/required-server-files.json'

const { name, version, engines } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'))

/** @param {string} folder */
function assemble(folder) {
  const inside = (file) => path.join(folder, file)
  const copy = (from, file) =>
    cpSync(path.join(from, file), inside(file), { recursive: true, verbatimSymlinks: true })
  for (const file of FROM_STANDALONE) copy(path.join(root, '.next/standalone'), file)
  for (const file of FOR_DEVELOPERS) rmSync(inside(file), { recursive: true, force: true })
  for (const file of FROM_CHECKOUT) copy(root, file)

  const config = readFileSync(inside(BUILD_CONFIG), 'utf8')
  writeFileSync(inside(BUILD_CONFIG), config.replaceAll(JSON.stringify(root), '"."'))
  for (const [program, source] of Object.entries(PROGRAMS)) {
    writeFileSync(inside(program), `#!/usr/bin/env node\n${source}\n`, { mode: 0o755 })
  }
  const scripts = { start: 'node server.js', shop: 'node shop.js' }
  const manifest = { name, version, private: true, type: 'module', engines, scripts }
  writeFileSync(inside('package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
}

await install()
await build()

// sharp is native code, so a release runs on the kind of machine that made it.
const archive = path.join(root, 'release', `${name}-${version}-${process.platform}-${process.arch}.tar.gz`)
const draft = mkdtempSync(path.join(tmpdir(), 'berriro-release-'))
try {
  assemble(path.join(draft, name))
  rmSync(path.dirname(archive), { recursive: true, force: true })
  mkdirSync(path.dirname(archive))
  const tar = await import('tar')
  await tar.create({ file: archive, cwd: draft, gzip: true, portable: true }, [name])
} finally {
  rmSync(draft, { recursive: true, force: true })
}
console.log(archive)

// The server and the `shop` command, each as one file in `dist/` that Node runs as it is.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import path from 'node:path'

import { root } from './run.mjs'

/** They load native code, WebAssembly or data from beside their own files, so they stay in node_modules. */
const LOOSE_PACKAGES = ['sharp', 'pdfkit', '@electric-sql/pglite', '@electric-sql/pglite-socket']

/** Payload and pg load these only for things that a shop never does. */
const UNUSED_PACKAGES = ['drizzle-kit', 'pg-native', 'json-schema-to-typescript']

/** What the CommonJS packages inside an ES module expect to find. */
const COMMON_JS = `
import { createRequire as createBundleRequire } from 'node:module'
const require = createBundleRequire(import.meta.url)
`

/**
 * @param {string} name
 * @param {string[]} external
 */
async function bundleProgram(name, external) {
  const esbuild = await import('esbuild')
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: [`src/cli/${name}.ts`],
    external: [...LOOSE_PACKAGES, ...UNUSED_PACKAGES, ...external],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    conditions: ['production'],
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: { js: COMMON_JS },
    logLevel: 'error',
  })
  // Moved into place whole, because another `shop` may be starting.
  const file = path.join(root, 'dist', `${name}.js`)
  writeFileSync(`${file}.${process.pid}`, outputFiles[0].contents)
  renameSync(`${file}.${process.pid}`, file)
}

export async function bundlePrograms() {
  mkdirSync(path.join(root, 'dist'), { recursive: true })
  await Promise.all([bundleProgram('server', ['next']), bundleProgram('shop', [])])
}

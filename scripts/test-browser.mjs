import { existsSync } from 'node:fs'

import { findProgram } from './find-program.mjs'
import { run, stop } from './run.mjs'

// The headless shell comes first: the full browser draws its own interface for each test, which costs seconds.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'Google Chrome',
  'Chromium',
]
const MAC_FOLDERS = [
  '/Applications/Google Chrome.app/Contents/MacOS',
  '/Applications/Chromium.app/Contents/MacOS',
]

async function find() {
  const { chromium } = await import('@playwright/test')
  const playwrights = chromium.executablePath()
  return (
    process.env.CHROMIUM_PATH ||
    (findProgram(NAMES, MAC_FOLDERS) ?? (existsSync(playwrights) ? playwrights : undefined))
  )
}

async function install() {
  console.error('Installing Chromium…')
  if (process.getuid?.() === 0 && findProgram(['apt-get'])) {
    const env = { DEBIAN_FRONTEND: 'noninteractive' }
    await run('apt-get', ['update', '-qq'], { env })
    if ((await run('apt-get', ['install', '-y', '-qq', 'chromium'], { env })) === 0) return
  }
  await run('npx', ['playwright', 'install', 'chromium'])
}

/** @returns {Promise<string>} the path of a Chromium to run the browser tests in */
export async function testBrowser() {
  if (!(await find())) await install()
  return (
    (await find()) ??
    stop('No Chromium was found. Install it (Debian: sudo apt-get install chromium) or set CHROMIUM_PATH.')
  )
}

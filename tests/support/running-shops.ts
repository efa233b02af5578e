// The shops that browser tests visit. Starting a server and warming it up costs more than most files' tests, so a
// worker hands its server on from file to file, with its data put back.
import { writeFileSync } from 'node:fs'
import path from 'node:path'

import { startServer } from './server'
import { newStorage, onServer } from './storage'

export const OWNER = { email: 'tienda@example.com', password: 'una-clave-de-prueba' }
export const OWNER_SETTINGS = { ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password }

export const PRELOAD = { NODE_OPTIONS: `--import ${new URL('borrowed-server.mjs', import.meta.url).href}` }

const idle = []

async function start(storage, settings) {
  const env = { ...storage.env, ...settings }
  const server = await startServer(env)
  return { storage, env, server, url: server.url }
}

async function close({ server, storage }) {
  await server.stop()
  await storage.discard()
}

async function refill(shop, from, mail) {
  await shop.storage.refill(from)
  writeFileSync(path.join(shop.env.DATA_DIR, 'mail.json'), JSON.stringify(mail))
  Object.assign(shop.server, { output: '', log: '' })
  process.kill(-shop.server.pid, 'SIGUSR2')
  await shop.server.printed(/Ready for the next file/)
  return { ...shop, env: { ...shop.env, ...mail } }
}

// Each of these gives a running shop. Its `leave` is to be called with the shop as the tests left it.

/** One that starts from nothing, on the database asked for. */
export async function newShop(embedded, settings) {
  const shop = await start(await newStorage({ embedded }), { ...OWNER_SETTINGS, ...settings })
  return { ...shop, staff: OWNER, leave: close }
}

/** An empty or sample shop, on a server that earlier files may have used. */
export async function borrowedShop(sample, { SMTP_URL = '', MAIL_FROM = '' } = {}) {
  const { secret, [sample ? 'sample' : 'empty']: template } = JSON.parse(process.env.SHOP_TEMPLATES)
  const mail = { SMTP_URL, MAIL_FROM }
  const shop = idle.length
    ? await refill(idle.pop(), template.env, mail)
    : await start(await newStorage({ copyOf: template.env }), { PAYLOAD_SECRET: secret, ...PRELOAD, ...mail })
  async function leave(left) {
    // An embedded database cannot be replaced while its server runs.
    if (onServer && left.server === shop.server && shop.server.isRunning()) idle.push(shop)
    else await close(left)
  }
  return { ...shop, ...template.people, borrowed: onServer, leave }
}

export async function closeIdleShops() {
  await Promise.all(idle.map(close))
}

// The shops that browser tests visit. Starting a server and warming it up costs more than most files' tests, so a
// worker hands its servers on from file to file, with their data put back.
import { startServer } from './server'
import { newStorage, onServer } from './storage'

export const OWNER = { email: 'tienda@example.com', password: 'una-clave-de-prueba' }
export const OWNER_SETTINGS = { ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password }

const PRELOAD = { NODE_OPTIONS: `--import ${new URL('borrowed-server.mjs', import.meta.url).href}` }

/** By their settings. */
const idle = new Map()

function templateOf(sample) {
  const templates = JSON.parse(process.env.SHOP_TEMPLATES)
  return { ...templates[sample ? 'sample' : 'empty'], PAYLOAD_SECRET: templates.secret }
}

async function start(storage, settings, preload = {}) {
  const env = { ...storage.env, ...settings }
  const server = await startServer({ ...env, ...preload })
  return { storage, env, server, url: server.url }
}

async function startCopy({ env, PAYLOAD_SECRET }, settings, preload) {
  return start(await newStorage({ copyOf: env }), { PAYLOAD_SECRET, ...settings }, preload)
}

async function close({ server, storage }) {
  await server.stop()
  await storage.discard()
}

async function refill(shop, template) {
  await shop.storage.refill(template.env)
  Object.assign(shop.server, { output: '', log: '' })
  process.kill(-shop.server.pid, 'SIGUSR2')
  await shop.server.printed(/Pages forgotten/)
  return shop
}

// Each of these gives a running shop. Its `leave` is to be called with the shop as the tests left it.

/** One that starts from nothing, on the database asked for. */
export async function newShop(embedded, settings) {
  const shop = await start(await newStorage({ embedded }), { ...OWNER_SETTINGS, ...settings })
  return { ...shop, staff: OWNER, leave: close }
}

/** An empty or sample shop on a server of its own. */
export async function ownShop(sample, settings) {
  const template = templateOf(sample)
  return { ...(await startCopy(template, settings)), ...template.people, leave: close }
}

/** The same on a server that earlier files may have used. */
export async function borrowedShop(sample, settings) {
  // An embedded database cannot be replaced while its server runs.
  if (!onServer) return ownShop(sample, settings)
  const [template, key] = [templateOf(sample), JSON.stringify(settings)]
  const kept = idle.get(key)
  idle.delete(key)
  const shop = await (kept ? refill(kept, template) : startCopy(template, settings, PRELOAD))
  async function leave(left) {
    if (left.server === shop.server && shop.server.isRunning() && !idle.has(key)) idle.set(key, shop)
    else await close(left)
  }
  return { ...shop, ...template.people, borrowed: true, leave }
}

export async function closeIdleShops() {
  await Promise.all([...idle.values()].map(close))
}

import { launch, startServer } from '../support/server'
import { newStorage, runSql } from '../support/storage'
import { timed } from './report'

export const OWNER = { email: 'tienda@example.com', password: 'una-clave-de-prueba' }

/** `checkout` is the folder of the version that runs it. */
export async function emptyShop(checkout = '.', storage = undefined) {
  storage ??= await newStorage()
  const env = { ...storage.env, ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password }
  return {
    env,
    discard: storage.discard,
    rows: (text, values) => runSql(env.DATABASE_URL, text, values),
    async command(...args) {
      const command = launch('shop', args, env, checkout)
      if ((await command.exited) !== 0) throw new Error(`shop ${args.join(' ')} failed:\n${command.output}`)
      return command.output
    },
    /** Serves the shop for as long as `work` takes. */
    async serving(work, settings = {}) {
      const server = await startServer({ ...env, ...settings }, [], checkout)
      try {
        return await work(Object.assign(server, { checkout }))
      } finally {
        await server.stop()
      }
    },
  }
}

export async function seededShop(scale, checkout = '.') {
  const shop = await emptyShop(checkout)
  let said
  const took = await timed(async () => (said = await shop.command('seed', '--scale', String(scale))))
  return { ...shop, seconds: took / 1000, familyPassword: /Familia: \S+ +(\S+)/.exec(said)[1] }
}

/** Serves them at once, up to the first that is absent, so that they can be measured by turns. */
export function servingAll([shop, ...others], work) {
  if (!shop) return work([])
  return shop.serving((server) => servingAll(others, (servers) => work([server, ...servers])))
}

export const AS_BASELINE = { NODE_OPTIONS: `--import ${new URL('baselines.mjs', import.meta.url).href}` }

import { launch, startServer } from '../support/server'
import { newStorage, runSql } from '../support/storage'
import { timed } from './report'

export const OWNER = { email: 'tienda@example.com', password: 'una-clave-de-prueba' }

export async function emptyShop(storage = undefined) {
  storage ??= await newStorage()
  const env = { ...storage.env, ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password }
  return {
    env,
    discard: storage.discard,
    rows: (text, values) => runSql(env.DATABASE_URL, text, values),
    async command(...args) {
      const command = launch('shop', args, env)
      if ((await command.exited) !== 0) throw new Error(`shop ${args.join(' ')} failed:\n${command.output}`)
      return command.output
    },
    /** Serves the shop for as long as `work` takes. */
    async serving(work, settings = {}) {
      const server = await startServer({ ...env, ...settings })
      try {
        return await work(server)
      } finally {
        await server.stop()
      }
    },
  }
}

export async function seededShop(scale) {
  const shop = await emptyShop()
  let said
  const took = await timed(async () => (said = await shop.command('seed', '--scale', String(scale))))
  return { ...shop, seconds: took / 1000, familyPassword: /Familia: \S+ +(\S+)/.exec(said)[1] }
}

export const AS_BASELINE = { NODE_OPTIONS: `--import ${new URL('baselines.mjs', import.meta.url).href}` }

// Vitest's global set-up. A shop takes seconds to migrate, so that is done once and each file gets a copy.
import { launch } from './server'
import { newStorage } from './storage'

export default async function makeTemplate() {
  const { env, discard } = await newStorage()
  // Any command migrates a new shop, and this one adds nothing to it.
  const shop = launch('shop', ['check'], env)
  if ((await shop.exited) !== 0) throw new Error(shop.output)
  process.env.EMPTY_TEMPLATE = JSON.stringify(env)
  return discard
}

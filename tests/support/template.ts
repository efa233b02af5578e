// A shop takes seconds to migrate and more to fill, so each runner does it once and its tests get copies.
import { launch } from './server'
import { newStorage } from './storage'

/** Leaves in the variable `name` the settings of a new shop on which `command` has run, and gives what discards it. */
export async function makeTemplate(name, command) {
  const { env, discard } = await newStorage()
  const shop = launch('shop', [command], env)
  if ((await shop.exited) !== 0) throw new Error(shop.output)
  process.env[name] = JSON.stringify(env)
  return discard
}

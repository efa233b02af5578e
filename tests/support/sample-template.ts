// Playwright's global set-up. The sample data takes seconds to make, so it is made once and each shop gets a copy.
import { launch } from './server'
import { newStorage } from './storage'

export default async function makeSampleTemplate() {
  const { env, discard } = await newStorage()
  const seed = launch('shop', ['seed'], env)
  if ((await seed.exited) !== 0) throw new Error(seed.output)
  process.env.SAMPLE_TEMPLATE = JSON.stringify(env)
  return discard
}

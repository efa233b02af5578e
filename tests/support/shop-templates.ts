// Playwright's global set-up: an empty shop and the demo, each started once and stopped, for the tests to copy.
import { randomUUID } from 'node:crypto'

import { OWNER, OWNER_SETTINGS, PRELOAD } from './running-shops'
import { printedSignIn, startServer } from './server'
import { newStorage } from './storage'

async function startOnce(settings) {
  const storage = await newStorage()
  const server = await startServer({ ...storage.env, ...PRELOAD, ...settings })
  await server.stop()
  return { ...storage, server }
}

export default async function makeTemplates() {
  // The same for both, so that one server can hold either.
  const PAYLOAD_SECRET = randomUUID()
  const [empty, sample] = await Promise.all([
    startOnce({ PAYLOAD_SECRET, ...OWNER_SETTINGS }),
    startOnce({ PAYLOAD_SECRET, BERRIRO_DEMO: '1' }),
  ])
  const [staff, assistant, family] = ['Personal', 'Mostrador', 'Familia'].map((who) =>
    printedSignIn(sample.server, who),
  )
  process.env.SHOP_TEMPLATES = JSON.stringify({
    secret: PAYLOAD_SECRET,
    empty: { env: empty.env, people: { staff: OWNER } },
    sample: { env: sample.env, people: { staff, assistant, family } },
  })
  return () => Promise.all([empty.discard(), sample.discard()])
}

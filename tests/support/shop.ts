// Importing this gives an integration test file a migrated shop of its own, in this process.
import { createLocalReq } from 'payload'
import { afterAll } from 'vitest'

import { closeShop, openShop } from '@/platform/runtime/open-shop'

import { newStorage } from './storage'

const storage = await newStorage({ copyOf: JSON.parse(process.env.EMPTY_TEMPLATE) })
Object.assign(process.env, storage.env)

export const config = (await import('@payload-config')).default
/** A request with nobody signed in. */
export const req = await openShop(config)
export const { payload } = req

afterAll(async () => {
  await closeShop()
  await storage.discard()
})

export function requestOf(user) {
  return createLocalReq({ user }, payload)
}

export async function rows(text, values = []) {
  return (await payload.db.pool.query(text, values)).rows
}

/** Every row of every table, to show that something changed nothing. */
export async function everythingStored() {
  const tables = await rows("select tablename from pg_tables where schemaname = 'public' order by 1")
  const stored = {}
  for (const { tablename } of tables)
    stored[tablename] = await rows(`select * from "${tablename}" t order by t::text`)
  return stored
}

/** The Spanish complaints of a rejected Payload write, by field. */
export async function complaintsOf(write) {
  const error = await write.then(
    () => Promise.reject(new Error('The write was accepted')),
    (refused) => refused,
  )
  if (!error.data?.errors) throw error
  return Object.fromEntries(error.data.errors.map(({ path, message }) => [path, message]))
}

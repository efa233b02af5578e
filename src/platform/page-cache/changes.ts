// How processes on one database hear of each other's edits: each moves a sequence on, and all watch it.
// Not LISTEN, which hears nothing behind PgBouncer and does not say so.
import { setTimeout as sleep } from 'node:timers/promises'

import { connection } from '../database/connection'
import { processWide } from '../runtime/process-wide'
import { environment } from '../settings/environment'
import { forgetPages } from './store.mjs'

const POLL_MS = 200
const AFTER_FAILURE_MS = 1_000

const seen = processWide<{ next?: number }>('site-changes', () => ({}))

async function ask(text: string): Promise<number> {
  const { pool } = await connection()
  return Number((await pool.query<{ value: string }>(text)).rows[0]?.value)
}

/** It never fails: the edit has been saved, and no page outlives the clock's minute. */
export async function forgetPagesEverywhere(): Promise<void> {
  forgetPages()
  if (!environment().databaseUrl) return
  const taken = await ask("select nextval('site_changes') as value").catch(() => NaN)
  // With nobody else's in between, this process need not hear of its own.
  if (taken === seen.next) seen.next += 1
}

/** For as long as the process lives. The embedded database has no other. */
export async function keepWatchingChanges(): Promise<void> {
  while (environment().databaseUrl) {
    const next = await ask('select last_value + is_called::int as value from site_changes').catch(() => null)
    if (next !== null && next !== seen.next) {
      seen.next = next
      forgetPages()
    }
    await sleep(next === null ? AFTER_FAILURE_MS : POLL_MS, null, { ref: false })
  }
}

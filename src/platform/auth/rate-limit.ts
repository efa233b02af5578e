import { createHash } from 'node:crypto'

import type { PayloadRequest } from 'payload'
import type { QueryConfig, QueryResult } from 'pg'
import { RateLimiterPostgres, type RateLimiterRes } from 'rate-limiter-flexible'

import { timeOf } from '@/domain/days'
import { fault } from '@/domain/faults'
import { Refusal } from '@/domain/refusal'

import { query, sql } from '../database/query'
import { processWide } from '../runtime/process-wide'
import { callerOf } from './caller'

const MINUTE_MS = 60_000

/** How many tries fit in `minutes`. */
export interface Allowance {
  name: string
  minutes: number
  /** Lower than `perAddress`, so that one stranger cannot use up an address's tries and shut its owner out. */
  perCallerAndAddress?: number
  perCaller: number
  perAddress: number
}

const limiters = processWide('rate-limiters', () => new Map<string, RateLimiterPostgres>())

function limiter(
  req: PayloadRequest,
  keyPrefix: string,
  points: number,
  minutes: number,
): RateLimiterPostgres {
  const known = limiters.get(keyPrefix)
  if (known) return known
  // Without the names that the library gives its statements, which would outlive a connection to the embedded database.
  const unnamed = ({ text, values }: QueryConfig): Promise<QueryResult> =>
    req.payload.db.pool.query(text, values)
  const table = {
    storeClient: { query: unnamed },
    storeType: 'pool',
    tableName: 'rate_limits',
    tableCreated: true,
  }
  const created = new RateLimiterPostgres({ ...table, keyPrefix, points, duration: minutes * 60 })
  limiters.set(keyPrefix, created)
  return created
}

function hashed(text: string): string {
  return createHash('sha256').update(text).digest('base64url')
}

function tooMany(waitMs: number): Refusal {
  const minutes = Math.max(Math.ceil(waitMs / MINUTE_MS), 1)
  const time = timeOf(new Date(Date.now() + waitMs + MINUTE_MS - 1))
  return new Refusal(
    'too_many_tries',
    fault((says) => says.tooManyTries({ count: minutes, time })),
  )
}

/**
 * Counts a try by this caller on an e-mail address, or refuses it and says when to come back. It gives
 * a function that takes the try back, for when it turns out to be honest. Call it outside any
 * transaction: the count must stand when the work fails.
 */
export async function countTry(
  req: PayloadRequest,
  allowance: Allowance,
  address: string,
): Promise<() => Promise<void>> {
  const [perCaller, perAddress] = [hashed(callerOf(req.headers)), hashed(address)]
  const keys = { perCallerAndAddress: `${perCaller} ${perAddress}`, perCaller, perAddress }
  const refunds: (() => Promise<unknown>)[] = []

  for (const scope of ['perCallerAndAddress', 'perCaller', 'perAddress'] as const) {
    const points = allowance[scope]
    if (points === undefined) continue
    const tries = limiter(req, `${allowance.name}:${scope}`, points, allowance.minutes)
    const key = keys[scope]
    await tries.consume(key).catch((error: unknown) => {
      throw error instanceof Error ? error : tooMany((error as RateLimiterRes).msBeforeNext)
    })
    refunds.push(() => tries.reward(key))
  }
  return async () => {
    for (const refund of refunds) await refund()
  }
}

/** A hash still lets someone check a guess, so erasing a person takes their addresses' counts too. */
export async function forgetTries(req: PayloadRequest, addresses: string[]): Promise<void> {
  for (const key of addresses.map(hashed))
    await query(req, sql`delete from rate_limits where right(key, ${key.length}) = ${key}`)
}

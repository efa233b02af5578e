import { processWide } from './process-wide'

/** How many of each kind of heavy work may be under way at once. */
const PLACES = {
  /** A hash keeps a core, one of Node's four threads and a database connection. */
  passwords: 2,
  /** Decoding one can take 200 MB. */
  photos: 1,
  uploads: 3,
  /** Apart, because these are read before anyone has asked who sends them. */
  undeclaredUploads: 1,
  slices: 1,
}

export type HeavyWork = keyof typeof PLACES

/**
 * Runs `work` when a place is free, in order of arrival. Call it outside any transaction: whoever
 * waits here must not be holding a database connection.
 */
export async function inTurn<Value>(kind: HeavyWork, work: () => Promise<Value>): Promise<Value> {
  const queue = processWide(`turns.${kind}`, () => ({ free: PLACES[kind], waiting: [] as (() => void)[] }))
  if (queue.free > 0) queue.free -= 1
  else await new Promise<void>((resolve) => queue.waiting.push(resolve))
  try {
    return await work()
  } finally {
    const next = queue.waiting.shift()
    if (next) next()
    else queue.free += 1
  }
}

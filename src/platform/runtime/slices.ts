import { setImmediate, setTimeout } from 'node:timers/promises'

import { processWide } from './process-wide'
import { inTurn } from './turns'

const REST_MS = 20

/** The server puts its own count here. A command has none. */
export const requests = processWide('requests', () => ({ underWay: (): number => 0 }))

/**
 * Runs a few milliseconds of a long answer. While other requests are under way it rests first: each of them
 * needs the thread dozens of times, and would otherwise wait for a slice every time.
 */
function inSlice<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  return inTurn('slices', async () => {
    await setImmediate()
    if (requests.underWay() > 1) await setTimeout(REST_MS)
    return work()
  })
}

/** What `work` makes of the items, `size` of them at a time and only as it is taken. */
export async function* inSlices<Item, Value>(
  items: Item[],
  size: number,
  work: (slice: Item[]) => Value | Promise<Value>,
): AsyncIterable<Value> {
  for (let from = 0; from < items.length; from += size)
    yield await inSlice(() => work(items.slice(from, from + size)))
}

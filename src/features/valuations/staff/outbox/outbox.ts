// Changes to a saved valuation wait here, on the device, until the server has confirmed them.
import { isPassing, type Result } from '@/domain/result'
import type { Explanation, TypedLine } from '@/domain/valuation/inputs'
import { deviceStore } from '@/ui/device-store'

/** The server takes each of these any number of times with the effect of one. */
export type Change =
  | { kind: 'add'; line: TypedLine }
  | { kind: 'remove'; uid: string }
  | { kind: 'explain'; explanation: Explanation }

export interface Bag {
  id: number
  number: number
  /** Tells it from the valuation with the same id in another database, such as the demo's. */
  createdAt: string
}

export interface Entry {
  key: string
  bag: Bag
  change: Change
  /** Why the server said no. Such an entry stays until staff retry or discard it. */
  refusal?: string
}

export const outbox = deviceStore<Entry[]>('outbox')

export function isFor(bag: Bag, { bag: other }: Entry): boolean {
  return bag.id === other.id && bag.createdAt === other.createdAt
}

function rewrite(edit: (entries: Entry[]) => Entry[]): void {
  const entries = edit(outbox.read() ?? [])
  outbox.write(entries.length > 0 ? entries : null)
}

/** An explanation replaces the last one whole, so only the newest needs sending. */
export function enqueue(entry: Entry): void {
  const superseded = (older: Entry): boolean =>
    isFor(entry.bag, older) && [entry, older].every(({ change }) => change.kind === 'explain')
  rewrite((entries) => [...entries.filter((older) => !superseded(older)), entry])
}

export function discard(key: string): void {
  rewrite((entries) => entries.filter((entry) => entry.key !== key))
}

export function setRefusal(key: string, refusal: string | undefined): void {
  rewrite((entries) => entries.map((entry) => (entry.key === key ? { ...entry, refusal } : entry)))
}

/**
 * Sends a bag's changes, oldest first, until none is left or the server cannot be reached. Then it gives
 * the reason and stops, because sending the next one would save them out of order.
 */
export async function drain(
  bag: Bag,
  send: (change: Change) => Promise<Result<unknown>>,
): Promise<string | null> {
  for (;;) {
    const next = outbox.read()?.find((entry) => isFor(bag, entry) && !entry.refusal)
    if (!next) return null
    const result = await send(next.change)
    if (result.ok) discard(next.key)
    else if (isPassing(result)) return result.code === 'unreachable' ? 'No hay conexión' : result.message
    else setRefusal(next.key, result.message)
  }
}

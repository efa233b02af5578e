// Changes to a saved valuation wait here, on the device, until the server has confirmed them.
import type { Failure, Result } from '@/domain/result'
import type { Reason } from '@/domain/valuation/explanation'
import type { Explanation, TypedLine } from '@/domain/valuation/inputs'
import { pendingQueue } from '@/ui/admin/pending-queue'

export type TextField = 'message' | 'notes'

/** `seen` is the text that was typed over. */
export interface Writing {
  kind: TextField
  text: string
  seen: string
}

/** The server takes each of these any number of times with the effect of one. */
export type Change =
  | { kind: 'add'; line: TypedLine }
  | { kind: 'remove'; uid: string }
  | { kind: 'count'; uid: string; reason: Reason; by: 1 | -1 }
  | Writing
  // No screen makes this one, but a device may hold it from before an upgrade.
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
  /** It has been sent, so it may have been saved even if no answer came. */
  tried?: boolean
  /** Why the server said no. Such an entry stays until staff retry or discard it. */
  refusal?: string
  conflict?: boolean
}

export const pendingChanges = pendingQueue<Entry>('outbox')
export const { amend, discard } = pendingChanges

export function isFor(bag: Bag, { bag: other }: Entry): boolean {
  return bag.id === other.id && bag.createdAt === other.createdAt
}

export function isWriting(change: Change): change is Writing {
  return change.kind === 'message' || change.kind === 'notes'
}

export function newestText(
  entries: Entry[],
  kind: Change['kind'],
): (Entry & { change: Writing }) | undefined {
  return entries.findLast(
    (entry): entry is Entry & { change: Writing } => isWriting(entry.change) && entry.change.kind === kind,
  )
}

/** The newest waiting text of the field that an entry writes. */
function newestWriting({ bag, change }: Entry): ReturnType<typeof newestText> {
  return newestText(pendingChanges.read()?.filter((other) => isFor(bag, other)) ?? [], change.kind)
}

/** Typing goes into the text that is waiting, unless that one may already be saved: then it follows it. */
export function enqueue(entry: Entry): void {
  const waiting = newestWriting(entry)
  if (waiting && !waiting.tried && isWriting(entry.change)) {
    const refusal = waiting.conflict ? waiting.refusal : undefined
    amend(waiting.key, { change: { ...waiting.change, text: entry.change.text }, refusal })
  } else pendingChanges.add(entry)
}

function refuse(entry: Entry, { code, message }: Failure): void {
  const later = newestWriting(entry)
  if (later && later.key !== entry.key && isWriting(entry.change)) {
    // It was typed over this one, and takes its place.
    amend(later.key, { change: { ...later.change, seen: entry.change.seen } })
    discard(entry.key)
  } else amend(entry.key, { tried: false, refusal: message, conflict: code === 'conflict' })
}

export function drain(bag: Bag, send: (change: Change) => Promise<Result<unknown>>): Promise<string | null> {
  return pendingChanges.drain({
    isDue: (entry) => isFor(bag, entry) && !entry.refusal,
    send({ key, change }) {
      amend(key, { tried: true })
      return send(change)
    },
    onRefused: refuse,
  })
}

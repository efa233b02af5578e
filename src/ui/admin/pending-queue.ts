// What staff have done waits in a queue, on the device, until the server has confirmed it.
import { useCallback, useEffect, useRef, useState } from 'react'

import { DATABASE_AWAY, type Failure, isPassing, type Result } from '@/domain/result'

import { type DeviceStore, deviceStore } from '../device-store'

const RETRY_MS = 2_000

/** Without the usual «vuelve a intentarlo», which the queue does by itself. */
const HOLD_UPS: Partial<Record<string, string>> = {
  unreachable: 'No hay conexión',
  [DATABASE_AWAY]: 'La base de datos de la tienda no responde',
}

export interface Sender<Entry, Value> {
  isDue: (entry: Entry) => boolean
  /** The server must take an entry any number of times with the effect of one. */
  send: (entry: Entry) => Promise<Result<Value>>
  /** It must discard the entry, or leave it no longer due. */
  onRefused: (entry: Entry, failure: Failure) => void
}

export interface PendingQueue<Entry> extends DeviceStore<Entry[]> {
  add: (entry: Entry) => void
  amend: (key: string, changes: Partial<Entry>) => void
  discard: (key: string) => void
  /**
   * Sends the entries that are due, oldest first, until none is left or the server cannot be reached. Then it gives
   * the reason and stops, because sending the next one would save them out of order.
   */
  drain: <Value>(sender: Sender<Entry, Value>) => Promise<string | null>
}

export function pendingQueue<Entry extends { key: string }>(name: string): PendingQueue<Entry> {
  const store = deviceStore<Entry[]>(name)

  function rewrite(edit: (entries: Entry[]) => Entry[]): void {
    const entries = edit(store.read() ?? [])
    store.write(entries.length > 0 ? entries : null)
  }

  function discard(key: string): void {
    rewrite((entries) => entries.filter((entry) => entry.key !== key))
  }

  return {
    ...store,
    discard,
    add(entry) {
      rewrite((entries) => [...entries, entry])
    },
    amend(key, changes) {
      rewrite((entries) => entries.map((entry) => (entry.key === key ? { ...entry, ...changes } : entry)))
    },
    async drain({ isDue, send, onRefused }) {
      for (;;) {
        const next = store.read()?.find(isDue)
        if (!next) return null
        const result = await send(next)
        if (result.ok) discard(next.key)
        else if (isPassing(result)) return HOLD_UPS[result.code] ?? result.message
        else onRefused(next, result)
      }
    },
  }
}

export interface Sending {
  /** Why what is waiting is not going through. */
  holdUp: string | null
  /** Sends it now. */
  flush: () => Promise<void>
}

/** Drains a queue `pauseMs` after each change to what is `waiting`, and again and again until nothing is. */
export function useSending(drain: () => Promise<string | null>, waiting: unknown[], pauseMs = 0): Sending {
  const [holdUp, setHoldUp] = useState<string | null>(null)
  const draining = useRef<Promise<void>>(null)

  const flush = useCallback(() => {
    draining.current ??= drain().then((reason) => {
      draining.current = null
      setHoldUp(reason)
    })
    return draining.current
  }, [drain])

  const latest = JSON.stringify(waiting)
  useEffect(() => {
    if (latest === '[]') return
    const first = setTimeout(() => void flush(), pauseMs)
    const again = setInterval(() => void flush(), RETRY_MS)
    return () => {
      clearTimeout(first)
      clearInterval(again)
    }
  }, [flush, latest, pauseMs])
  // Leaving the screen does not wait for the pause.
  useEffect(() => () => void flush(), [flush])

  return { holdUp: waiting.length > 0 ? holdUp : null, flush }
}

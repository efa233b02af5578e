import { useEffect, useState } from 'react'

import type { Result } from '@/domain/result'

const POLL_MS = 5_000

export interface Polled<Value> {
  /** Undefined until `read` has answered once. */
  value: Value | undefined
  /** The last try failed, so the value may be behind. */
  failed: boolean
  reload: () => void
}

/**
 * A figure that other devices change too. It is read every few seconds, and at once when this one's scans have all
 * been saved: while it is `busy` with them, they have the server to themselves.
 */
export function usePolled<Value>(read: () => Promise<Result<Value>>, busy: boolean): Polled<Value> {
  const [last, setLast] = useState<{ read: typeof read; value?: Value; failed: boolean }>()
  const [reloads, setReloads] = useState(0)

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    let wanted = true
    async function poll(): Promise<void> {
      const result = document.hidden ? null : await read()
      if (!wanted) return
      if (result?.ok) setLast({ read, value: result.value, failed: false })
      else if (result) setLast((before) => ({ ...(before?.read === read && before), read, failed: true }))
      timer = setTimeout(() => void poll(), POLL_MS)
    }
    timer = setTimeout(() => void poll(), busy ? POLL_MS : 0)
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [read, busy, reloads])

  const current = last?.read === read ? last : undefined
  return {
    value: current?.value,
    failed: current?.failed ?? false,
    reload: () => {
      setReloads((count) => count + 1)
    },
  }
}

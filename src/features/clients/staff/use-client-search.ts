import { useEffect, useRef, useState } from 'react'

import type { ClientChoice } from '@/features/valuations/queries/read-sheet'
import { withParams } from '@/ui/search-params'

const TYPING_PAUSE_MS = 120

interface Found {
  search: string
  /** Null when the search failed. */
  clients: ClientChoice[] | null
}

async function findClients(search: string, signal: AbortSignal): Promise<Found> {
  const address = withParams('/api/clients', {
    'where[search][like]': search.trim(),
    'where[erasedOn][exists]': 'false',
    depth: 1,
    'populate[users][email]': 'true',
    sort: 'name',
    limit: 30,
  })
  const response = await fetch(address, { signal })
  return { search, clients: ((await response.json()) as { docs?: ClientChoice[] }).docs ?? null }
}

interface ClientSearch {
  /** Null until the answer to this very search is in: Enter must never pick a client from an earlier one. */
  found: Found | null
  /** For an Enter that comes before the answer. More typing calls it off. */
  whenFound: (act: (clients: ClientChoice[]) => void) => void
}

/** Asks the server as staff type, so that a shop of any size opens the form at once. */
export function useClientSearch(search: string, enabled: boolean): ClientSearch {
  const [latest, setLatest] = useState<Found | null>(null)
  const waiting = useRef<(clients: ClientChoice[]) => void>(null)
  const found = latest?.search === search ? latest : null

  useEffect(() => {
    if (!enabled) return
    const superseded = new AbortController()
    function show(answer: Found): void {
      if (superseded.signal.aborted) return
      setLatest(answer)
      if (answer.clients) waiting.current?.(answer.clients)
    }
    const pause = setTimeout(() => {
      findClients(search, superseded.signal).then(show, () => {
        show({ search, clients: null })
      })
    }, TYPING_PAUSE_MS)
    return () => {
      clearTimeout(pause)
      superseded.abort()
      waiting.current = null
    }
  }, [enabled, search])

  return {
    found,
    whenFound: (act) => {
      if (found?.clients) act(found.clients)
      else waiting.current = act
    },
  }
}

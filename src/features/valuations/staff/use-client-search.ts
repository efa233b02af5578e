import { useEffect, useState } from 'react'

import { withParams } from '@/ui/search-params'

import type { ClientChoice } from './read-sheet'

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
    sort: 'name',
    limit: 30,
  })
  const response = await fetch(address, { signal })
  return { search, clients: ((await response.json()) as { docs?: ClientChoice[] }).docs ?? null }
}

/**
 * Asks the server as staff type, so that a shop of any size opens the form at once. It gives null until
 * the answer to this very search is in: Enter must never pick a client from an earlier one.
 */
export function useClientSearch(search: string, enabled: boolean): Found | null {
  const [found, setFound] = useState<Found | null>(null)

  useEffect(() => {
    if (!enabled) return
    const superseded = new AbortController()
    const pause = setTimeout(() => {
      findClients(search, superseded.signal).then(setFound, () => {
        if (!superseded.signal.aborted) setFound({ search, clients: null })
      })
    }, TYPING_PAUSE_MS)
    return () => {
      clearTimeout(pause)
      superseded.abort()
    }
  }, [enabled, search])

  return found?.search === search ? found : null
}

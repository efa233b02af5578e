import { usePathname, useSearchParams } from 'next/navigation'
import { useSyncExternalStore } from 'react'

/** Another tab may have signed in or out, and the back button may bring this page back as it was. */
function onChange(notify: () => void): () => void {
  const events = ['focus', 'pageshow', 'hashchange']
  for (const name of events) addEventListener(name, notify)
  return () => {
    for (const name of events) removeEventListener(name, notify)
  }
}

/** Null in the server's HTML. Read again whenever the router moves. */
export function useFromBrowser(read: () => string | null): string | null {
  usePathname()
  useSearchParams()
  return useSyncExternalStore(onChange, read, () => null)
}

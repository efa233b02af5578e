import { useSyncExternalStore } from 'react'

const KEY = 'cookies-accepted'
const CHANGED = 'consent'

/** Where the browser refuses storage, the choice lasts as long as the page. */
let unstored: string | null = null

/** Whether the person has asked, on this page, to choose again. */
let withdrawn = false

function read(): string | null {
  if (withdrawn) return 'withdrawn'
  try {
    return localStorage.getItem(KEY) ?? unstored
  } catch {
    return unstored
  }
}

function subscribe(notify: () => void): () => void {
  const events = [CHANGED, 'storage', 'pageshow']
  for (const name of events) addEventListener(name, notify)
  return () => {
    for (const name of events) removeEventListener(name, notify)
  }
}

/** Null takes the choice back, so that the banner asks again. */
export function setConsent(accepted: boolean | null): void {
  withdrawn = accepted === null
  try {
    if (accepted === null) localStorage.removeItem(KEY)
    else localStorage.setItem(KEY, String(accepted))
  } catch {
    unstored = accepted === null ? null : String(accepted)
  }
  dispatchEvent(new Event(CHANGED))
}

/** The server's HTML is that of someone who has said no. */
export function useConsent(): 'accepted' | 'rejected' | 'unasked' | 'withdrawn' {
  const stored = useSyncExternalStore(subscribe, read, () => 'false')
  if (stored === null) return 'unasked'
  if (stored === 'withdrawn') return stored
  return stored === 'true' ? 'accepted' : 'rejected'
}

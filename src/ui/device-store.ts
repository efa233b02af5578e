import { useMemo, useSyncExternalStore } from 'react'

/** Stands in for `localStorage` where it is full or forbidden, for as long as the page lives. */
const fallback = new Map<string, string | null>()
const listeners = new Set<() => void>()

function readText(key: string): string | null {
  if (fallback.has(key)) return fallback.get(key) ?? null
  try {
    return localStorage.getItem(key)
  } catch {
    return null
  }
}

function writeText(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key)
    else localStorage.setItem(key, text)
    fallback.delete(key)
  } catch {
    fallback.set(key, text)
  }
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  window.addEventListener('storage', listener)
  return () => {
    listeners.delete(listener)
    window.removeEventListener('storage', listener)
  }
}

function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null')
  } catch {
    return null
  }
}

/** A value that this device keeps across reloads, closed tabs and restarts, and that its tabs share. */
export interface DeviceStore<Value> {
  key: string
  read: () => Value | null
  write: (value: Value | null) => void
}

export function deviceStore<Value>(name: string): DeviceStore<Value> {
  const key = `berriro:${name}`
  return {
    key,
    read: () => parse(readText(key)) as Value | null,
    write: (value) => {
      writeText(key, value === null ? null : JSON.stringify(value))
    },
  }
}

/** Null on the server, which cannot know. */
export function useStored<Value>({ key }: DeviceStore<Value>): Value | null {
  const text = useSyncExternalStore(
    subscribe,
    () => readText(key),
    () => null,
  )
  return useMemo(() => parse(text) as Value | null, [text])
}

// Runs before each integration file. Loading Payload takes seconds, so files share a process and its libraries;
// each gets our own modules afresh, and none of what the last shop left in the process.
import { vi } from 'vitest'

vi.resetModules()
globalThis._payload?.clear()
for (const key of Object.getOwnPropertySymbols(globalThis)) {
  if (key.description?.startsWith('berriro.')) Reflect.deleteProperty(globalThis, key)
}

import { useSyncExternalStore } from 'react'

const never = () => () => undefined

/** False in the server's HTML and true once the page's handlers are attached. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  )
}

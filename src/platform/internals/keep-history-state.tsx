'use client'

import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react'

/**
 * A list that is opened by its address blanks the history's state before Next has begun to guard it, and Next
 * ignores a Back to an entry without its state. The list does so in an effect, between these two.
 */
export function KeepHistoryState({ children }: { children?: ReactNode }): ReactNode {
  const state = useRef<unknown>(null)
  useLayoutEffect(() => {
    state.current = history.state
  }, [])
  useEffect(() => {
    if (history.state === null) history.replaceState(state.current, '')
  }, [])
  return children
}

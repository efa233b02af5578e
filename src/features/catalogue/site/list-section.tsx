'use client'

import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react'

/** A page that arrives sooner than this replaces the list with no flash of skeleton in between. */
const PATIENCE_MS = 250
/** Browsers do not say when a visitor stops a page from loading. */
const GIVE_UP_MS = 10_000

interface Props {
  id: string
  title: string
  filter: ReactNode
  skeleton: ReactNode
  children: ReactNode
}

function loadsAnotherList({ target, metaKey, ctrlKey, shiftKey, altKey }: MouseEvent): boolean {
  const link = (target as Element).closest<HTMLAnchorElement>('nav a')
  return (
    link !== null && link.search !== location.search && ![metaKey, ctrlKey, shiftKey, altKey].includes(true)
  )
}

/** The list arrives in the HTML. On a slow line, this covers it with its skeleton while the next one comes. */
export function ListSection({ id, title, filter, skeleton, children }: Props): ReactNode {
  const [waiting, setWaiting] = useState(false)
  const timer = useRef<number>(undefined)
  const section = useRef<HTMLElement>(null)

  useEffect(() => {
    const chosen = section.current?.querySelector<HTMLElement>('[aria-current]')
    chosen?.parentElement?.scrollTo({ left: chosen.offsetLeft - chosen.offsetWidth })
    // The back button restores this page as it was left.
    const reset = (): void => {
      clearTimeout(timer.current)
      setWaiting(false)
    }
    addEventListener('pagehide', reset)
    return () => {
      removeEventListener('pagehide', reset)
    }
  }, [])

  function wait(event: MouseEvent): void {
    if (!loadsAnotherList(event)) return
    clearTimeout(timer.current)
    timer.current = window.setTimeout(() => {
      setWaiting(true)
      timer.current = window.setTimeout(setWaiting, GIVE_UP_MS, false)
    }, PATIENCE_MS)
  }

  return (
    <section ref={section} id={id} className="page pb-14 sm:pb-20" onClick={wait}>
      <h2 className="sr-only">{title}</h2>
      {filter}
      <div className="grid grid-cols-1 items-start *:col-start-1 *:row-start-1">
        <div className={waiting ? 'invisible' : undefined}>{children}</div>
        {waiting && skeleton}
      </div>
    </section>
  )
}

'use client'

import { type ReactNode, useEffect } from 'react'

import { garmentNumber, parseCode } from '@/domain/garment/number'

import { garmentsPath } from '../paths'

/** Ours, and those of Payload's lists. */
const SEARCH_BOX = '[role=search] input, .search-filter input'

function open(event: Event): void {
  const { target } = event
  if (!(target instanceof HTMLInputElement) || !target.matches(SEARCH_BOX)) return
  const search = target.value.trim()
  const code = parseCode(search)
  if (!code || code.of === 'bag') return
  const isWhole = search.toUpperCase() === garmentNumber(code.number)
  if (event instanceof KeyboardEvent ? event.key !== 'Enter' : !isWhole) return

  if (event instanceof KeyboardEvent) {
    event.preventDefault()
    event.stopPropagation()
  }
  // Not the router, whose move the box's own search would cancel a moment later.
  location.assign(garmentsPath({ search }))
}

/** Makes every search box open a garment: at once for a whole `G` number, and on Enter for a short one or a reference. */
export function OpenByCode({ children }: { children?: ReactNode }): ReactNode {
  useEffect(() => {
    const listening = new AbortController()
    for (const type of ['input', 'keydown'])
      document.addEventListener(type, open, { capture: true, signal: listening.signal })
    return () => {
      listening.abort()
    }
  }, [])
  return children
}

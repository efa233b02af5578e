'use client'

import { usePathname } from 'next/navigation'
import { type ReactNode, useEffect, useState } from 'react'

import { NOTICE_COOKIE } from './notice-cookie'

const SHOWN_MS = 4_000

function takeNotice(): string | undefined {
  const value = new RegExp(`(?:^|; )${NOTICE_COOKIE}=([^;]+)`).exec(document.cookie)?.[1]
  if (value) document.cookie = `${NOTICE_COOKIE}=; path=/; max-age=0`
  return value && decodeURIComponent(value)
}

/** Shows what an action left for this page. Far lighter than a toaster, so cached public pages can have it. */
export function LeftNotice(): ReactNode {
  const pathname = usePathname()
  const [notice, setNotice] = useState('')

  useEffect(() => {
    const show = setTimeout(() => {
      setNotice(takeNotice() ?? '')
    })
    const hide = setTimeout(() => {
      setNotice('')
    }, SHOWN_MS)
    return () => {
      clearTimeout(show)
      clearTimeout(hide)
    }
  }, [pathname])

  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-4 bottom-4 z-50 sm:bottom-6 flex justify-center"
    >
      {notice && <p className="toast max-w-89">{notice}</p>}
    </div>
  )
}

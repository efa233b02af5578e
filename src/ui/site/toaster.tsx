'use client'

import { type ReactNode, use, useLayoutEffect } from 'react'
import { Toaster as Sonner } from 'sonner'

import { FillToastSlot } from './toast-slot'

function Toaster(): ReactNode {
  return (
    <Sonner
      position="bottom-center"
      containerAriaLabel="Avisos"
      toastOptions={{
        unstyled: true,
        className:
          'flex w-full items-center gap-3 rounded-2xl bg-ink px-5 py-4 font-sans text-white shadow-card',
      }}
    />
  )
}

/** Turns toasts on, from here until the next full page load. */
export function EnableToasts(): null {
  const fill = use(FillToastSlot)
  useLayoutEffect(() => {
    fill({ Toaster })
  }, [fill])
  return null
}

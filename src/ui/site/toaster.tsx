'use client'

import { type ReactNode, use, useLayoutEffect } from 'react'
import { Toaster as Sonner } from 'sonner'

import { useSharedWords } from './shared-words'
import { FillToastSlot } from './toast-slot'

function Toaster(): ReactNode {
  return (
    <Sonner
      position="bottom-center"
      containerAriaLabel={useSharedWords().toasts}
      visibleToasts={1}
      toastOptions={{ unstyled: true, className: 'toast' }}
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

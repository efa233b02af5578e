'use client'

import type { ReactNode } from 'react'
import { Toaster as Sonner } from 'sonner'

export function Toaster(): ReactNode {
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

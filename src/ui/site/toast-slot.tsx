'use client'

import { type ComponentType, createContext, type ReactNode, useState } from 'react'

export const FillToastSlot = createContext<(toaster: { Toaster: ComponentType }) => void>(() => undefined)

/**
 * Where toasts appear. It is above every page, so that a toast outlives the page that raised it, and it
 * is empty until a page asks for toasts, so that the public ones do not download their library.
 */
export function ToastSlot({ children }: { children: ReactNode }): ReactNode {
  const [slot, fill] = useState<{ Toaster: ComponentType } | null>(null)
  return (
    <FillToastSlot value={fill}>
      {children}
      {slot && <slot.Toaster />}
    </FillToastSlot>
  )
}

import '@/ui/site/theme.css'

import type { Metadata, Viewport } from 'next'
import type { ReactNode } from 'react'

import { fontVariables } from '@/ui/site/fonts'
import { LeftNotice } from '@/ui/site/left-notice'
import { ToastSlot } from '@/ui/site/toast-slot'

export const metadata: Metadata = { icons: { icon: '/icon.svg', apple: '/icon.png' } }

export const viewport: Viewport = { themeColor: '#faf5ec' }

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="es" className={fontVariables}>
      <body>
        <ToastSlot>{children}</ToastSlot>
        <LeftNotice />
      </body>
    </html>
  )
}

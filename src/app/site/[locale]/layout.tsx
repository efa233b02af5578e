import '@/ui/site/theme.css'

import type { Metadata, Viewport } from 'next'
import type { ReactNode } from 'react'

import { currentLocale } from '@/features/website/site/current-locale'
import { fontVariables } from '@/ui/site/fonts'
import { LeftNotice } from '@/ui/site/left-notice'
import { ToastSlot } from '@/ui/site/toast-slot'

export const metadata: Metadata = { icons: { icon: '/icon.svg', apple: '/icon.png' } }

export const viewport: Viewport = { themeColor: '#faf5ec' }

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang={await currentLocale()} className={fontVariables}>
      <body>
        <ToastSlot>{children}</ToastSlot>
        <LeftNotice />
      </body>
    </html>
  )
}

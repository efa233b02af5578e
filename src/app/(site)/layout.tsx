import '@/ui/site/theme.css'

import type { Metadata } from 'next'
import Link from 'next/link'
import type { ReactNode } from 'react'

import { fontVariables } from '@/ui/site/fonts'
import { LeftNotice } from '@/ui/site/left-notice'
import { Toaster } from '@/ui/site/toaster'

export const metadata: Metadata = {
  title: { default: 'Berriro', template: '%s · Berriro' },
  icons: '/icon.svg',
}

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="es" className={fontVariables}>
      <body>
        <header className="page flex h-16 items-center justify-between">
          <Link href="/" prefetch={false} className="font-display flex min-h-11 items-center text-2xl">
            Berriro
          </Link>
          <Link href="/cuenta" prefetch={false} className="link flex min-h-11 items-center">
            Cuenta
          </Link>
        </header>
        <main>{children}</main>
        <Toaster />
        <LeftNotice />
      </body>
    </html>
  )
}

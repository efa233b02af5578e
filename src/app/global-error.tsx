'use client'

import type { ReactNode } from 'react'

import { localeOfPath } from '@/domain/locale'
import { brokenTexts } from '@/features/website/texts/broken'
import { useHydrated } from '@/ui/use-hydrated'

const PAGE = {
  padding: '20vh 20px 0',
  background: '#faf5ec',
  color: '#27362f',
  font: '16px/1.5 system-ui, sans-serif',
  textAlign: 'center',
} as const

/** For a failure in the back office or in a layout, where no stylesheet is left. Next's own page is in English. */
export default function GlobalError(): ReactNode {
  const locale = useHydrated() ? localeOfPath(location.pathname) : 'es'
  const words = brokenTexts[locale]
  return (
    <html lang={locale}>
      <body style={PAGE}>
        <title>{words.title}</title>
        <main>
          <h1>{words.title}</h1>
          <p>{words.text}</p>
          <a href="" style={{ display: 'inline-block', padding: 12, color: 'inherit' }}>
            {words.retry}
          </a>
        </main>
      </body>
    </html>
  )
}

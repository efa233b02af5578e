'use client'

import type { ReactNode } from 'react'

import { type Locale, LOCALES, pathIn } from '@/domain/locale'

import { useFromBrowser } from './from-browser'

interface Props {
  to: Locale
  /** That language's own name for itself. */
  name: string
  /** As far as the server knows it: many addresses share a cached page, and a layout outlives its first. */
  address: string
}

export function LanguageSwitch({ to, name, address }: Props): ReactNode {
  const here = useFromBrowser(() => location.pathname + location.search + location.hash)
  return (
    <a
      href={pathIn(to, here ?? address)}
      lang={to}
      hrefLang={to}
      aria-label={`${name} (${to.toUpperCase()})`}
      className="hover:bg-sand flex min-h-11 min-w-11 shrink-0 items-center justify-center rounded-full text-xs font-semibold uppercase xl:px-2 xl:text-sm"
    >
      {LOCALES.map((locale) => (
        <span
          key={locale}
          className={`px-0.5 ${locale === to ? 'text-ink-soft' : 'decoration-terra underline decoration-2 underline-offset-4'}`}
        >
          {locale}
        </span>
      ))}
    </a>
  )
}

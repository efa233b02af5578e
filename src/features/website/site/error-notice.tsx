'use client'

import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'

import { localeOfPath } from '@/domain/locale'

import { BrokenNotice } from './broken-notice'

/** For `error.tsx`, which only a browser draws. */
export function ErrorNotice(): ReactNode {
  return <BrokenNotice locale={localeOfPath(usePathname())} />
}

'use client'

import type { ReactNode } from 'react'

import { ErrorNotice } from '@/features/website/site/error-notice'

export default function ErrorPage(): ReactNode {
  return (
    <main>
      <ErrorNotice />
    </main>
  )
}

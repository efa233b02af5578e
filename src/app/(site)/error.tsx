'use client'

import type { ReactNode } from 'react'

import { BrokenNotice } from '@/features/site/components/notices'

export default function ErrorPage(): ReactNode {
  return (
    <main>
      <BrokenNotice />
    </main>
  )
}

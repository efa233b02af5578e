'use client'

import type { ReactNode } from 'react'

import { BrokenNotice } from '@/features/website/site/notices'

export default function ErrorPage(): ReactNode {
  return (
    <main>
      <BrokenNotice />
    </main>
  )
}

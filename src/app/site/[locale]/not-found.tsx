import type { ReactNode } from 'react'

import { NotFoundNotice } from '@/features/website/site/not-found-notice'

export default function NotFound(): ReactNode {
  return (
    <main>
      <NotFoundNotice />
    </main>
  )
}

import type { ReactNode } from 'react'

import { NotFoundNotice } from '@/features/website/site/notices'

export default function NotFound(): ReactNode {
  return (
    <main>
      <NotFoundNotice />
    </main>
  )
}

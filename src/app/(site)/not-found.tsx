import type { ReactNode } from 'react'

import { NotFoundNotice } from '@/features/site/components/notices'

export default function NotFound(): ReactNode {
  return (
    <main>
      <NotFoundNotice />
    </main>
  )
}

import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'

import { formatNumber } from '@/domain/money'

interface Tab {
  href: string
  name: string
  count?: number
  current: boolean
}

/** Links to other views of the same screen. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav className="pills" aria-label={label}>
      {tabs.map(({ href, name, count, current }) => (
        <Link
          key={name}
          href={href}
          prefetch={false}
          scroll={false}
          aria-current={current ? 'page' : undefined}
        >
          {name} {count ? <span className="muted">{formatNumber(count)}</span> : null}
        </Link>
      ))}
    </nav>
  )
}

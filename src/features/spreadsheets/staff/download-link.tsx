import { Download } from 'lucide-react'
import type { ReactNode } from 'react'

export function DownloadLink({
  href,
  label,
  children,
}: {
  href: string
  label?: string
  children: ReactNode
}): ReactNode {
  return (
    <a className="tab-link" href={href} aria-label={label}>
      <Download size={16} aria-hidden />
      {children}
    </a>
  )
}

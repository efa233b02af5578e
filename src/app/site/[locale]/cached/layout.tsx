import type { ReactNode } from 'react'

// Nothing here is rendered by the build. Each page is rendered at its first request, and then cached.
export const dynamic = 'force-static'
export const revalidate = 60

export function generateStaticParams(): never[] {
  return []
}

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return children
}

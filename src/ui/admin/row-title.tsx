'use client'

import { useRowLabel } from '@payloadcms/ui'
import type { ReactNode } from 'react'

/** Names a folded row of a list by its title, where Payload would number it. */
export function RowTitle(): ReactNode {
  const { data } = useRowLabel<{ title?: string | null } | undefined>()
  return <span>{data?.title?.trim() ? data.title : 'Sin título'}</span>
}

'use client'

import { useFormModified } from '@payloadcms/ui'
import type { ReactNode } from 'react'

/** For a button that has the page drawn again, which would wipe what has been typed in the form. */
export function WhenSaved({ otherwise, children }: { otherwise: string; children: ReactNode }): ReactNode {
  return useFormModified() ? <p className="muted">{otherwise}</p> : children
}

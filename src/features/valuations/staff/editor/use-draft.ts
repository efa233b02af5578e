import { useEffect, useState } from 'react'

import type { TypedLine } from '@/domain/valuation/inputs'
import { newUid } from '@/ui/uid'

import type { TypedHeader } from './header-fields'

export interface Draft {
  uid: string
  header: TypedHeader
  lines: TypedLine[]
}

const STORAGE_KEY = 'berriro:new-valuation'

function stored(): Draft | null {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as Draft | null
  } catch {
    return null
  }
}

export function discardDraft(): void {
  sessionStorage.removeItem(STORAGE_KEY)
}

/** A valuation that is not saved yet. Once it has lines, the tab keeps it across a reload or a stray tap. */
export function useDraft(header: TypedHeader): [Draft, (draft: Draft) => void, { recovered: boolean }] {
  const [recovered] = useState(stored)
  const [draft, setDraft] = useState(() => recovered ?? { uid: newUid(), header, lines: [] })
  useEffect(() => {
    if (draft.lines.length > 0) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft))
    else discardDraft()
  }, [draft])
  return [draft, setDraft, { recovered: recovered !== null }]
}

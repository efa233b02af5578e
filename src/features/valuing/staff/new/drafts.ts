// A valuation that is not saved yet belongs to the tab that is writing it. The device keeps a copy of each, which a
// reload finds by the address and any other tab can offer.
import { useSearchParams } from 'next/navigation'
import { useEffect, useRef, useState } from 'react'

import { refusedCount } from '@/domain/valuation/explanation'
import type { Explanation, TypedLine } from '@/domain/valuation/inputs'
import { NEW_VALUATION_PATH } from '@/features/valuations/paths'
import type { TypedHeader } from '@/features/valuations/staff/header-fields'
import { deviceStore, useStored } from '@/ui/device-store'
import { withParams } from '@/ui/search-params'
import { newUid } from '@/ui/uid'

export interface Draft {
  uid: string
  header: TypedHeader
  lines: TypedLine[]
  halfTyped?: TypedLine | null
  explanation: Explanation
}

/** A device that has not been used since an upgrade may hold one draft, not in a list. */
const store = deviceStore<Draft[] | Draft>('new-valuation')

function keptDrafts(): Draft[] {
  return [store.read() ?? []].flat()
}

/** A header alone is quicker typed again than picked from a list. */
export function holdsWork({ lines, halfTyped, explanation: { refused, message } }: Draft): boolean {
  return lines.length > 0 || Boolean(halfTyped) || message !== '' || refusedCount(refused) > 0
}

function keep(draft: Draft): void {
  store.write([...keptDrafts().filter((other) => other.uid !== draft.uid && holdsWork(other)), draft])
}

export function discardDraft(uid: string): void {
  const others = keptDrafts().filter((other) => other.uid !== uid)
  store.write(others.length > 0 ? others : null)
}

export function draftPath({ uid }: Draft): string {
  return withParams(NEW_VALUATION_PATH, { borrador: uid })
}

export function useKeptDrafts(): Draft[] {
  return [useStored(store) ?? []].flat().filter(holdsWork)
}

interface OwnDraft {
  draft: Draft
  change: (changed: Partial<Draft>) => void
  discard: () => void
}

export function useDraft(header: TypedHeader): OwnDraft {
  const asked = useSearchParams().get('borrador')
  const [draft, setDraft] = useState<Draft>(
    () =>
      keptDrafts().find(({ uid }) => uid === asked) ?? {
        uid: newUid(),
        header,
        lines: [],
        explanation: { refused: {}, message: '' },
      },
  )
  const latest = useRef(draft)
  const over = useRef(false)

  // Another tab may take it for a left-over and discard it.
  const kept = useKeptDrafts().some(({ uid }) => uid === draft.uid)
  useEffect(() => {
    if (!kept && !over.current && holdsWork(draft)) keep(draft)
  }, [kept, draft])

  return {
    draft,
    change: (changed) => {
      latest.current = { ...latest.current, ...changed }
      setDraft(latest.current)
      keep(latest.current)
      if (asked !== draft.uid) history.replaceState(null, '', draftPath(draft))
    },
    discard: () => {
      over.current = true
      discardDraft(draft.uid)
    },
  }
}

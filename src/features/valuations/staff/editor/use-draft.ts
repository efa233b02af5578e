import { useState } from 'react'

import type { Explanation, TypedLine } from '@/domain/valuation/inputs'
import { deviceStore, useStored } from '@/ui/device-store'
import { newUid } from '@/ui/uid'

import type { TypedHeader } from './header-fields'

export interface Draft {
  uid: string
  header: TypedHeader
  lines: TypedLine[]
  explanation: Explanation
}

const store = deviceStore<Draft>('new-valuation')

export function discardDraft(): void {
  store.write(null)
}

/** Lines are always worth coming back to. A header alone is, on the same day and unless another client is asked for. */
function isWorthResuming({ lines, header }: Draft, asked: TypedHeader): boolean {
  const sameClient = !asked.client || asked.client.id === header.client?.id
  return lines.length > 0 || (sameClient && header.date === asked.date)
}

/** A valuation that is not saved yet. The device keeps it until it is saved or cancelled. */
export function useDraft(
  header: TypedHeader,
): [Draft, (change: Partial<Draft>) => void, { recovered: boolean }] {
  const [found] = useState(store.read)
  const [fresh] = useState<Draft>(() => ({
    uid: newUid(),
    header,
    lines: [],
    explanation: { refused: {}, message: '' },
  }))
  const stored = useStored(store)
  const abandoned = found && !isWorthResuming(found, header) ? found.uid : null
  const draft = stored && stored.uid !== abandoned ? stored : fresh

  const change = (changed: Partial<Draft>): void => {
    store.write({ ...draft, ...changed })
  }
  return [draft, change, { recovered: draft.uid === found?.uid && found.lines.length > 0 }]
}

import { toast } from '@payloadcms/ui'
import { useCallback, useMemo } from 'react'

import type { Result } from '@/domain/result'
import type { Sheet } from '@/features/valuations/queries/read-sheet'
import { valuationApi } from '@/features/valuations/staff/api'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { useSending } from '@/ui/admin/pending-queue'
import { useStored } from '@/ui/device-store'
import { newUid } from '@/ui/uid'

import { type Change, drain, enqueue, type Entry, isFor, isWriting, pendingChanges } from './changes'

/** A text is saved when the typing pauses, not letter by letter. */
const TYPING_PAUSE_MS = 600

const SAVED: Partial<Record<Change['kind'], string>> = {
  add: 'Línea añadida y totales actualizados',
  remove: 'Línea eliminada y totales actualizados',
}

function request(id: number, change: Change): Promise<Result<Sheet>> {
  switch (change.kind) {
    case 'add':
      return valuationApi.addLine(id, change.line)
    case 'remove':
      return valuationApi.deleteLine(id, change.uid)
    case 'count':
      return valuationApi.countRefused(id, change)
    case 'explain':
      return valuationApi.explain(id, change.explanation)
    default:
      return valuationApi.write(id, change.kind, change.text, change.seen)
  }
}

export interface Pending {
  entries: Entry[]
  /** Why the waiting changes are not going through. */
  holdUp: string | null
  push: (change: Change) => void
  /** Sends what is waiting now, and says whether all of it has been saved. */
  flush: () => Promise<boolean>
}

/** Takes changes at once, and keeps sending them in the background for as long as the sheet is open. */
export function usePending({ id, valuation: { number, createdAt }, send }: LiveSheet): Pending {
  const bag = useMemo(() => ({ id, number, createdAt }), [id, number, createdAt])
  const entries = useStored(pendingChanges)?.filter((entry) => isFor(bag, entry)) ?? []
  const waiting = entries.filter(({ refusal }) => !refusal).map(({ change }) => change)

  const drainBag = useCallback(
    () =>
      drain(bag, async (change) => {
        const result = await send(() => request(bag.id, change))
        if (result.ok && SAVED[change.kind]) toast.success(SAVED[change.kind], { id: 'sheet' })
        return result
      }),
    [bag, send],
  )
  const { holdUp, flush: sendNow } = useSending(
    drainBag,
    waiting,
    waiting.every(isWriting) ? TYPING_PAUSE_MS : 0,
  )

  const flush = useCallback(async () => {
    await sendNow()
    return !pendingChanges.read()?.some((entry) => isFor(bag, entry))
  }, [bag, sendNow])

  const push = useCallback(
    (change: Change) => {
      enqueue({ key: newUid(), bag, change })
    },
    [bag],
  )

  return { entries, holdUp, push, flush }
}

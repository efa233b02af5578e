import { toast } from '@payloadcms/ui'
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react'

import type { Result } from '@/domain/result'
import { useStored } from '@/ui/device-store'
import { newUid } from '@/ui/uid'

import { valuationApi } from '../api'
import type { Sheet } from '../read-sheet'
import type { LiveSheet } from '../sheet/use-sheet'
import { type Change, drain, enqueue, type Entry, isFor, outbox } from './outbox'

const RETRY_MS = 2_000
/** A message is saved when the typing pauses, not letter by letter. */
const TYPING_PAUSE_MS = 600

const SAVED = {
  add: 'Línea añadida y totales actualizados',
  remove: 'Línea eliminada y totales actualizados',
}

function request(id: number, change: Change): Promise<Result<Sheet>> {
  if (change.kind === 'add') return valuationApi.addLine(id, change.line)
  if (change.kind === 'remove') return valuationApi.deleteLine(id, change.uid)
  return valuationApi.explain(id, change.explanation)
}

export interface Outbox {
  entries: Entry[]
  /** Why the waiting changes are not going through. */
  holdUp: string | null
  push: (change: Change) => void
}

/** Takes changes at once, and keeps sending them in the background for as long as the sheet is open. */
export function useOutbox({ id, valuation: { number, createdAt }, send }: LiveSheet): Outbox {
  const bag = { id, number, createdAt }
  const entries = useStored(outbox)?.filter((entry) => isFor(bag, entry)) ?? []
  const [holdUp, setHoldUp] = useState<string | null>(null)
  const draining = useRef(false)

  const flush = useEffectEvent(async () => {
    if (draining.current) return
    draining.current = true
    const reason = await drain(bag, async (change) => {
      const result = await send(() => request(id, change))
      if (result.ok && change.kind !== 'explain') toast.success(SAVED[change.kind], { id: 'sheet' })
      return result
    })
    draining.current = false
    setHoldUp(reason)
  })

  const newest = entries.findLast(({ refusal }) => !refusal)
  const [key, pause] = [newest?.key, newest?.change.kind === 'explain' ? TYPING_PAUSE_MS : 0]
  useEffect(() => {
    if (!key) return
    const first = setTimeout(() => void flush(), pause)
    const again = setInterval(() => void flush(), RETRY_MS)
    return () => {
      clearTimeout(first)
      clearInterval(again)
    }
  }, [key, pause])

  const push = useCallback(
    (change: Change) => {
      enqueue({ key: newUid(), bag: { id, number, createdAt }, change })
    },
    [id, number, createdAt],
  )

  return { entries, holdUp: newest ? holdUp : null, push }
}

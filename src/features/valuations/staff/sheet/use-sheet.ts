import { toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react'

import { type FieldErrors, isPassing, type Result } from '@/domain/result'
import { type Action, obstacleTo } from '@/domain/valuation/lifecycle'
import { callServer } from '@/ui/call-server'

import type { Sheet } from '../../queries/read-sheet'
import { valuationApi } from '../api'

const WATCH_MS = 3_000

/** The sheet on screen, and the one way to change it. */
export interface LiveSheet extends Sheet {
  id: number
  can: (action: Action) => boolean
  reload: () => void
  /** Makes a call in its turn and shows the sheet as it stands afterwards, without a word to staff. */
  send: (call: () => Promise<Result<Sheet>>) => Promise<Result<Sheet>>
  /** Gives null on success. A refusal about one of `fields` is left for the caller to show beside it. */
  change: (
    call: () => Promise<Result<Sheet>>,
    success: string,
    fields?: string[],
  ) => Promise<FieldErrors | null>
}

/** Shows what the family or another device does to the valuation while it is on screen. */
function useWatch({ id, updatedAt }: Sheet['valuation'], reload: () => void): void {
  const router = useRouter()
  const asking = useRef(false)
  const look = useEffectEvent(async () => {
    if (document.hidden || asking.current) return
    asking.current = true
    const changedAt = await valuationApi.changedAt(id)
    asking.current = false
    if (changedAt.ok && changedAt.value !== updatedAt) reload()
    if (!changedAt.ok && changedAt.code === 'not_found') router.refresh()
  })

  // Back shows the page as it first arrived, and its client may have been edited in another tab.
  useEffect(() => {
    reload()
    window.addEventListener('focus', reload)
    const watch = setInterval(() => void look(), WATCH_MS)
    return () => {
      window.removeEventListener('focus', reload)
      clearInterval(watch)
    }
  }, [reload])
}

export function useSheet(initial: Sheet): LiveSheet {
  const [sheet, setSheet] = useState(initial)
  const { id } = initial.valuation
  // One request at a time, so that an older answer can never replace a newer one.
  const queue = useRef<Promise<unknown>>(Promise.resolve())

  const send = useCallback(
    (call: () => Promise<Result<Sheet>>) => {
      const answer = queue.current.then(async () => {
        const result = await callServer(call)
        const overtaken = !result.ok && !isPassing(result) && result.code !== 'invalid'
        const latest = overtaken ? await valuationApi.sheet(id) : result
        if (latest.ok) setSheet(latest.value)
        return result
      })
      queue.current = answer
      return answer
    },
    [id],
  )
  const reload = useCallback(() => void send(() => valuationApi.sheet(id)), [send, id])
  useWatch(sheet.valuation, reload)

  return {
    ...sheet,
    id,
    reload,
    send,
    can: (action) => obstacleTo(action, sheet.valuation, sheet.circumstances) === null,
    change: async (call, success, fields = []) => {
      const result = await send(call)
      if (result.ok) {
        toast.success(success, { id: 'sheet' })
        return null
      }
      if (!fields.some((field) => result.fields[field])) toast.error(result.message, { id: 'sheet' })
      return result.fields
    },
  }
}

import { toast } from '@payloadcms/ui'
import { useCallback, useEffect, useRef, useState } from 'react'

import type { FieldErrors, Result } from '@/domain/result'
import { type Action, obstacleTo } from '@/domain/valuation/lifecycle'
import { reach } from '@/ui/reach'

import { valuationApi } from '../api'
import type { Sheet } from '../read-sheet'

/** The sheet on screen, and the one way to change it. */
export interface LiveSheet extends Sheet {
  id: number
  can: (action: Action) => boolean
  reload: () => void
  /** Makes a call in its turn and shows the sheet that it brings, without a word to staff. */
  send: (call: () => Promise<Result<Sheet>>) => Promise<Result<Sheet>>
  /** Gives null on success. A refusal about one of `fields` is left for the caller to show beside it. */
  change: (
    call: () => Promise<Result<Sheet>>,
    success: string,
    fields?: string[],
  ) => Promise<FieldErrors | null>
}

export function useSheet(initial: Sheet): LiveSheet {
  const [sheet, setSheet] = useState(initial)
  const { id } = initial.valuation
  // One request at a time, so that an older answer can never replace a newer one.
  const queue = useRef<Promise<unknown>>(Promise.resolve())

  const send = useCallback((call: () => Promise<Result<Sheet>>) => {
    const answer = queue.current.then(async () => {
      const result = await reach(call)
      if (result.ok) setSheet(result.value)
      return result
    })
    queue.current = answer
    return answer
  }, [])
  const reload = useCallback(() => void send(() => valuationApi.sheet(id)), [send, id])

  // The family may have answered meanwhile, and Back shows the page as it first arrived.
  useEffect(() => {
    reload()
    window.addEventListener('focus', reload)
    return () => {
      window.removeEventListener('focus', reload)
    }
  }, [reload])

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
      if (result.code !== 'unreachable' && result.code !== 'invalid') reload()
      return result.fields
    },
  }
}

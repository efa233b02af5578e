import { useTransition } from 'react'
import { toast } from 'sonner'

import type { Result } from '@/domain/result'

import { callServer } from '../call-server'
import { useHydrated } from '../use-hydrated'
import { useSharedWords } from './shared-words'

const TIME_TO_READ_A_REFUSAL_MS = 10_000

/** For a button that calls a server action: whether it should be off, and a toast with how it went. */
export function useAction(): [
  busy: boolean,
  run: (call: () => Promise<Result<unknown>>, success: string) => void,
] {
  const [pending, startTransition] = useTransition()
  const hydrated = useHydrated()
  const { unreachable } = useSharedWords()
  return [
    pending || !hydrated,
    (call, success) => {
      startTransition(async () => {
        const result = await callServer(call, unreachable)
        if (result.ok) toast.success(success)
        else toast.error(result.message, { duration: TIME_TO_READ_A_REFUSAL_MS })
      })
    },
  ]
}

'use client'

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'

import type { Sheet } from '@/features/valuations/queries/read-sheet'
import { valuationApi } from '@/features/valuations/staff/api'
import { LoadError } from '@/ui/admin/load-error'
import { deviceStore } from '@/ui/device-store'

/** The `uid` of a bag that this device has sent and has not seen received. */
export const unansweredBag = deviceStore<string>('unanswered-bag')

interface Props {
  uid: string
  onKnown: (saved: Sheet | null) => void
}

/** Finds out whether that bag was saved, before staff can start it again and make a second one. */
export function UnansweredBag({ uid, onKnown }: Props): ReactNode {
  const [failure, setFailure] = useState<string | null>(null)
  const ask = useEffectEvent(() => {
    void valuationApi.received(uid).then((result) => {
      if (result.ok) onKnown(result.value)
      else setFailure(result.message)
    })
  })
  useEffect(() => {
    if (failure === null) ask()
  }, [failure])

  return failure === null ? (
    <span className="loading-ring" role="status" aria-label="Cargando" />
  ) : (
    <LoadError
      message={`Falta saber si se guardó la última bolsa. ${failure}`}
      onRetry={() => {
        setFailure(null)
      }}
    />
  )
}

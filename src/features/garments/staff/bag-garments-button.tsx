'use client'

import { toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { type ReactNode, useTransition } from 'react'

import { Button } from '@/ui/admin/button'
import { callServer } from '@/ui/call-server'

import { garmentsPath } from '../paths'
import { makeGarmentsAction } from './actions'

/** Opens a bag's garments, made now if need be, so that one can be given its own size or be reprinted alone. */
export function BagGarmentsButton({ valuationId }: { valuationId: number }): ReactNode {
  const router = useRouter()
  const [working, startWorking] = useTransition()

  async function open(): Promise<void> {
    const result = await callServer(() => makeGarmentsAction({ valuationId }))
    if (result.ok) router.push(garmentsPath({ valuationId }))
    else toast.error(result.message)
  }

  return (
    <Button
      disabled={working}
      onClick={() => {
        startWorking(open)
      }}
    >
      Prenda a prenda
    </Button>
  )
}

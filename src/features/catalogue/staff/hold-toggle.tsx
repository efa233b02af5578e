'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useTransition } from 'react'

import type { State } from '@/domain/garment/garment'
import { allows } from '@/domain/garment/lifecycle'
import { releaseGarmentAction } from '@/features/garments/staff/actions'
import { HoldButton } from '@/features/garments/staff/hold-dialog'
import { Button } from '@/ui/admin/button'
import { callServer } from '@/ui/call-server'

export interface GarmentRef {
  id: number
  state: State
}

export function HoldToggle({ garment }: { garment: GarmentRef }): ReactNode {
  const [working, startWorking] = useTransition()

  async function release(): Promise<void> {
    const result = await callServer(() => releaseGarmentAction({ id: garment.id }))
    if (result.ok) toast.success('Reserva quitada')
    else toast.error(result.message)
  }

  if (garment.state !== 'reservada') return allows(garment, 'hold') && <HoldButton garment={garment} />
  return (
    <Button
      disabled={working}
      onClick={() => {
        startWorking(release)
      }}
    >
      Quitar reserva
    </Button>
  )
}

'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useTransition } from 'react'
import { createPortal } from 'react-dom'

import type { State } from '@/domain/garment/garment'
import { allows } from '@/domain/garment/lifecycle'
import { releaseGarmentAction } from '@/features/garments/staff/actions'
import { HoldDialog } from '@/features/garments/staff/hold-dialog'
import { Button } from '@/ui/admin/button'
import { DialogButton } from '@/ui/admin/form-dialog'
import { callServer } from '@/ui/call-server'

export interface GarmentRef {
  id: number
  state: State
}

/** The dialog's form cannot be nested in the product's, and its submission must not reach that one through React. */
function PortalHoldButton({ garment }: { garment: GarmentRef }): ReactNode {
  return (
    <DialogButton label="Reservar">
      {(close) =>
        createPortal(
          <div
            onSubmit={(event) => {
              event.stopPropagation()
            }}
          >
            <HoldDialog garment={garment} onClose={close} />
          </div>,
          document.body,
        )
      }
    </DialogButton>
  )
}

export function HoldToggle({ garment }: { garment: GarmentRef }): ReactNode {
  const [working, startWorking] = useTransition()

  async function release(): Promise<void> {
    const result = await callServer(() => releaseGarmentAction({ id: garment.id }))
    if (result.ok) toast.success('Reserva quitada')
    else toast.error(result.message)
  }

  if (garment.state !== 'reservada') return allows(garment, 'hold') && <PortalHoldButton garment={garment} />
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

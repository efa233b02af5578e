'use client'

import type { ReactNode } from 'react'

import { counted } from '@/domain/text'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { useStored } from '@/ui/device-store'

import { scanningPath } from '../paths'
import { DEVICES, isOpen, rewriteReadings, type Where } from './device'

/** For «Hoy»: the scans that were left on this device unsent, or with a question unanswered. */
export function UnsavedScans({ where }: { where: Where }): ReactNode {
  const device = DEVICES[where]
  const open = useStored(device.readings)?.filter(isOpen) ?? []
  if (!open[0]) return null

  function discardAll(): Promise<void> {
    device.queue.write(null)
    rewriteReadings(device, (all) => all.filter((reading) => !isOpen(reading)))
    return Promise.resolve()
  }
  return (
    <div className="notice notice--bad notice--row">
      <p>
        Hay {counted(open.length, 'etiqueta escaneada', 'etiquetas escaneadas')} sin guardar en este
        dispositivo.
      </p>
      <div className="button-row">
        <Button look="primary" to={scanningPath(open[0].request.mode)}>
          Abrir y guardar
        </Button>
        <ConfirmButton
          destroys
          question="¿Descartar esas lecturas?"
          confirm="Descartar"
          onConfirm={discardAll}
        >
          Descartar
        </ConfirmButton>
      </div>
    </div>
  )
}

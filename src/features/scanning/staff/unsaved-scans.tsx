'use client'

import type { ReactNode } from 'react'

import { counted } from '@/domain/text'
import { UnsentNotice } from '@/ui/admin/unsent-notice'
import { useStored } from '@/ui/device-store'

import { scanningPath } from '../paths'
import { DEVICES, isOpen, rewriteReadings, type Where } from './device'

/** For «Hoy»: the scans that were left on this device unsent, or with a question unanswered. */
export function UnsavedScans({ where }: { where: Where }): ReactNode {
  const device = DEVICES[where]
  const open = useStored(device.readings)?.filter(isOpen) ?? []
  if (!open[0]) return null

  function discardAll(): void {
    device.queue.write(null)
    rewriteReadings(device, (all) => all.filter((reading) => !isOpen(reading)))
  }
  return (
    <UnsentNotice
      path={scanningPath(open[0].request.mode)}
      question="¿Descartar esas lecturas?"
      onConfirm={discardAll}
    >
      Hay {counted(open.length, 'etiqueta escaneada', 'etiquetas escaneadas')} sin guardar en este
      dispositivo.
    </UnsentNotice>
  )
}

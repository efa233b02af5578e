'use client'

import type { ReactNode } from 'react'

import { createSampleDataAction } from '@/features/sample-data/staff/actions'
import { useAction } from '@/ui/site/use-action'

export function SampleButton(): ReactNode {
  const [busy, run] = useAction()
  return (
    <button
      type="button"
      className="button button--quiet"
      disabled={busy}
      onClick={() => {
        run(createSampleDataAction, 'Datos de ejemplo creados correctamente')
      }}
    >
      Crear datos de ejemplo
    </button>
  )
}

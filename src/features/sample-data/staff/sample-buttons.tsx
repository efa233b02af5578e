'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useTransition } from 'react'

import type { Result } from '@/domain/result'
import { counted } from '@/domain/text'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { callServer } from '@/ui/call-server'

import type { TrialCounts } from '../queries/trial'
import { createSampleDataAction, removeSampleDataAction } from './actions'

// A transfer is part of its batch.
const NOUNS: Record<Exclude<keyof TrialCounts, 'bank-transfers'>, [string, string]> = {
  valuations: ['valoración', 'valoraciones'],
  'purchase-documents': ['documento de compra', 'documentos de compra'],
  'bank-batches': ['remesa', 'remesas'],
  payments: ['pago', 'pagos'],
  clients: ['cliente de ejemplo', 'clientes de ejemplo'],
  users: ['cuenta de ejemplo', 'cuentas de ejemplo'],
  codes: ['código de ejemplo', 'códigos de ejemplo'],
  products: ['producto de ejemplo', 'productos de ejemplo'],
}

async function report(action: () => Promise<Result<void>>, success: string): Promise<void> {
  const result = await callServer(action)
  if (result.ok) toast.success(success)
  else toast.error(result.message)
}

export function CreateSampleButton(): ReactNode {
  const [working, startWorking] = useTransition()
  return (
    <Button
      disabled={working}
      onClick={() => {
        startWorking(() => report(createSampleDataAction, 'Datos de ejemplo creados correctamente'))
      }}
    >
      {working ? 'Creando...' : 'Crear datos de ejemplo'}
    </Button>
  )
}

export function RemoveSampleButton({ counts }: { counts: TrialCounts }): ReactNode {
  const items = Object.entries(NOUNS).map(([kind, noun]) =>
    counted(counts[kind as keyof TrialCounts], ...noun),
  )
  return (
    <ConfirmButton
      look="danger"
      question="¿Borrar los datos de ejemplo?"
      explanation={`Se borrarán ${new Intl.ListFormat('es').format(items)}. Eso incluye todas las valoraciones hechas durante la prueba, también las tuyas, y los productos que salieron de ellas. Los ejemplos que has editado son tuyos y se quedan. La numeración vuelve a donde estaba.`}
      confirm="Borrar"
      confirming="Borrando..."
      onConfirm={() => report(removeSampleDataAction, 'Datos de ejemplo borrados')}
    >
      Borrar datos de ejemplo
    </ConfirmButton>
  )
}
